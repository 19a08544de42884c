<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { freeName, nameOf } from '#shared/base/names';
  import { MOST } from '#shared/games/home-made/definition';
  import { withAttack, withMoraleTest } from '#shared/games/home-made/edits';
  import Button from '../../../../ui/Button.svelte';
  import Tabs from '../../../../ui/Tabs.svelte';
  import { useEditing } from '../editing';
  import Attack from './Attack.svelte';

  let { attackId, onattack }: { attackId: string | undefined; onattack: (id: string) => void } = $props();
  const editing = useEditing();
  const { root, definition, newId } = $derived(editing);
  const attacks = $derived(root.at('attacks'));
  const index = $derived(attacks.value.findIndex(({ id }) => id === attackId));
  const shown = $derived(attacks.value[index]);

  function add(adding: typeof withAttack, name: string, label: string): void {
    const id = newId();
    root.set(adding(definition, id, freeName(name, attacks.value)), label);
    onattack(id);
  }
</script>

<div class="row">
  <Button
    small
    icon={Plus}
    disabled={attacks.value.length >= MOST.items}
    onclick={() => add(withAttack, 'Attack', 'Add an attack')}
  >
    Add an attack
  </Button>
  <Button
    small
    icon={Plus}
    disabled={attacks.value.length >= MOST.items}
    onclick={() => add(withMoraleTest, 'Morale', 'Add a morale test')}
  >
    Add a morale test
  </Button>
  {#if shown}
    <Button
      small
      variant="quiet"
      icon={Trash}
      onclick={() => attacks.set(attacks.value.toSpliced(index, 1), `Remove ${nameOf(shown)}`)}
    >
      Remove {nameOf(shown)}
    </Button>
  {/if}
</div>
{#if shown}
  <Tabs
    label="Attacks"
    tabs={attacks.value.map((attack) => ({ id: attack.id, label: nameOf(attack) }))}
    selected={shown.id}
    onselect={onattack}
  >
    {#key shown.id}<div class="stack"><Attack attack={attacks.at(index)} /></div>{/key}
  </Tabs>
{:else}
  <p class="hint">With no attacks, the players throw their own dice and record the wounds.</p>
{/if}
