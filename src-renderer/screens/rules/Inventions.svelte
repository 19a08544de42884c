<!-- @component The user's own troop types, or weapons, in one set of house rules. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { deleteInvention, invent, restoreInvention, usersOf } from '#shared/armies/inventions';
  import { optionsUnder } from '#shared/armies/muster';
  import type { HouseRules } from '#shared/armies/records';
  import { nameOf } from '#shared/base/names';
  import { inventionsIn, type Inventable, type Invention } from '#shared/rules/inventions';
  import type { RuleSet } from '#shared/rules/rule-set';
  import { useLibrary } from '../../library/library';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import InventionEditor from './InventionEditor.svelte';

  let { rules, house, inventable }: { rules: RuleSet; house: HouseRules; inventable: Inventable } = $props();
  const library = useLibrary();
  let section: HTMLElement;

  const { option } = $derived(inventable);
  const shop = $derived({ house, option });
  const options = $derived(optionsUnder(rules, library, house.id));
  const all = $derived(inventionsIn(house.values, option));
  const originals = $derived(inventable.originals(options));

  async function add(original: (typeof originals)[number]): Promise<void> {
    const { change, id } = invent(shop, original, library);
    void library.apply(change);
    await tick();
    const name = section.querySelector<HTMLInputElement>(`[data-id="${CSS.escape(id)}"] input`);
    name?.focus();
    name?.select();
  }

  function remove(invention: Invention): void {
    void library.apply(deleteInvention(shop, invention, rules, library));
    section.querySelector<HTMLElement>('.row > button')?.focus();
  }

  const namesOfUsers = ({ id }: Invention): string[] => [
    ...new Set(usersOf(id, rules, house, library).map(nameOf)),
  ];
</script>

<section bind:this={section} aria-label={option.label}>
  <div class="row heading">
    <h2 class="caps">{option.label}</h2>
    <Menu
      labelled
      icon={Copy}
      label="Copy a {option.noun}"
      items={originals.map((original) => ({ label: original.name, run: () => add(original) }))}
    />
  </div>
  {#each all.filter(({ retired }) => !retired) as invention (invention.id)}
    <InventionEditor {shop} {invention} fields={inventable.fields(invention, options)}>
      <Button
        small
        variant="quiet"
        icon={Copy}
        label="Copy {nameOf(invention)}"
        onclick={() => add({ ...invention, values: invention })}
      />
      <Button
        small
        variant="quiet"
        icon={Trash}
        label="Delete {nameOf(invention)}"
        onclick={() => remove(invention)}
      />
    </InventionEditor>
  {:else}
    <p class="hint">Copy one of the game’s, give it a name and change its numbers.</p>
  {/each}
  {#each all.filter(({ retired }) => retired) as invention (invention.id)}
    {const users = $derived(namesOfUsers(invention))}
    {#if users.length > 0}
      <div class="row retired">
        <p class="hint">
          <b dir="auto">{nameOf(invention)}</b> is deleted, and still plays for those that have it: {users.join(
            ', ',
          )}.
        </p>
        <Button
          small
          label="Restore {nameOf(invention)}"
          onclick={() => library.apply(restoreInvention(shop, invention))}
        >
          Restore
        </Button>
      </div>
    {/if}
  {/each}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-2);
  }

  .heading,
  .retired {
    flex-wrap: nowrap;
    justify-content: space-between;
  }

  .heading {
    --control: 1.75rem;
    padding-bottom: var(--space-1);
    border-bottom: 1px solid var(--line-strong);
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
