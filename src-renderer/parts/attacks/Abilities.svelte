<!-- @component The abilities that bear on an attack: those applied, which can be switched off, and those that are not. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { switchOf, type Plan } from '#shared/attacks/plan';
  import type { Read } from '#shared/attacks/readiness';
  import Button from '../../ui/Button.svelte';
  import EffectDialog from './EffectDialog.svelte';
  import type { Attacking } from './game.svelte';

  interface Props {
    attacking: Attacking;
    abilities: Plan['abilities'];
    off: string[];
    onchange: (off: string[]) => void;
  }

  let { attacking, abilities, off, onchange }: Props = $props();
  let editing = $state.raw<Read | null>(null);
  const applied = $derived(abilities.filter(({ does }) => does !== null));
  const others = $derived(abilities.filter(({ does }) => does === null));

  const toggle = (id: string): void =>
    onchange(off.includes(id) ? off.filter((each) => each !== id) : [...off, id]);
</script>

{#if applied.length > 0}
  <div class="some" role="group" aria-label="Applied">
    <span class="caps">Applied</span>
    {#each applied as ability (switchOf(ability.whose, ability))}
      {const id = $derived(switchOf(ability.whose, ability))}
      <span class="one">
        <label title={ability.text}>
          <input type="checkbox" checked={!off.includes(id)} onchange={() => toggle(id)} />
          {ability.whose === 'target' ? 'Target’s ' : ''}{ability.name}
          {#if ability.does !== ability.name}<span class="hint">{ability.does}</span>{/if}
        </label>
        {#if ability.given}<Button
            small
            variant="quiet"
            icon={Pencil}
            label="Change the effect of {ability.name}"
            onclick={() => (editing = ability)}
          />{/if}
      </span>
    {/each}
  </div>
{/if}
{#if others.length > 0}
  <div class="some" role="group" aria-label="Not applied">
    <span class="caps">Not applied</span>
    {#each others as ability (switchOf(ability.whose, ability))}
      <Button small title={ability.text} onclick={() => (editing = ability)}>
        {ability.whose === 'target' ? 'Target’s ' : ''}{ability.name}
      </Button>
    {/each}
    <span class="hint">Press one to give it its effect.</span>
  </div>
{/if}
{#if editing}<EffectDialog {attacking} ability={editing} onclose={() => (editing = null)} />{/if}

<style>
  .some {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    font-size: var(--text-sm);
  }

  .one,
  label {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
  }
</style>
