<!-- @component A list of a definition's parts, which can be added to, reordered and removed. -->
<script lang="ts" generics="Item extends { id: string; name?: string }">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick, type Snippet } from 'svelte';
  import { MOST } from '#shared/games/home-made/definition';
  import { capitalised } from '#shared/rules/wording';
  import Button from '../../../../ui/Button.svelte';
  import { useEditing, type Place } from '../editing';

  interface Props {
    noun: string;
    of: Place<Item[]>;
    /** What can be added, by what it is called: "a save". */
    adds: Record<string, (id: string) => Item>;
    most?: number;
    /** Makes the parts fold away, each to its name and this line. */
    summary?: (item: Item, index: number) => string;
    /** Whether their order matters. */
    ordered?: boolean;
    item: Snippet<[Place<Item>, number]>;
  }

  let { noun, of, adds, most = MOST.items, summary, ordered = false, item }: Props = $props();
  const editing = useEditing();
  let list: HTMLElement;
  let unfolded = $state<string>();

  const titleOf = (part: Item, index: number): string =>
    part.name?.trim() || `${capitalised(noun)} ${index + 1}`;

  /** The focus follows, since what had it may be gone. */
  async function change(items: Item[], label: string, selector: string): Promise<void> {
    of.set(items, label);
    await tick();
    const next = list.querySelector<HTMLElement>(`:scope > ${selector}`);
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }

  function add(what: string): void {
    const part = adds[what]!(editing.newId());
    unfolded = part.id;
    void change([...of.value, part], `Add ${what}`, `[data-id="${part.id}"] :is(input, select)`);
  }

  function raise(part: Item, index: number): void {
    const items = of.value.toSpliced(index, 1).toSpliced(index - 1, 0, part);
    void change(items, `Move ${titleOf(part, index)}`, `[data-id="${part.id}"] > .tools :enabled`);
  }
</script>

<div class="parts" bind:this={list}>
  {#each of.value as part, index (part.id)}
    {const title = $derived(titleOf(part, index))}
    {const open = $derived(!summary || unfolded === part.id)}
    <div class={['part', { folding: summary }]} role="group" aria-label={title} data-id={part.id}>
      {#if summary}
        <button
          type="button"
          class="fold"
          aria-expanded={open}
          onclick={() => (unfolded = open ? undefined : part.id)}
        >
          <strong>{ordered ? `${index + 1}. ` : ''}{title}</strong>
          <span class="hint">{summary(part, index)}</span>
        </button>
      {:else}
        <div class="fields">{@render item(of.at(index), index)}</div>
      {/if}
      <div class="tools">
        {#if ordered}
          <Button
            variant="quiet"
            small
            icon={ArrowUp}
            label="Move {title} up"
            disabled={index === 0}
            onclick={() => raise(part, index)}
          />
        {/if}
        <Button
          variant="quiet"
          small
          icon={X}
          label="Remove {title}"
          onclick={() => change(of.value.toSpliced(index, 1), `Remove ${title}`, '.row button')}
        />
      </div>
      {#if summary && open}<div class="fields body">{@render item(of.at(index), index)}</div>{/if}
    </div>
  {/each}
  <div class="row">
    {#each Object.keys(adds) as what (what)}
      <Button small icon={Plus} disabled={of.value.length >= most} onclick={() => add(what)}>
        Add {what}
      </Button>
    {/each}
  </div>
</div>

<style>
  .parts {
    display: grid;
    grid-template-columns: 100%;
    flex-basis: 100%;
    gap: var(--space-2);
    min-width: 0;
  }

  .part {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-2) var(--space-1);
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
  }

  .folding {
    background: var(--paper-raised);
  }

  .tools {
    display: flex;
    align-self: start;
  }

  .fold {
    display: grid;
    grid-template-columns: auto 1fr;
    justify-content: start;
    gap: 0 var(--space-2);
    padding: 0;
    border: 0;
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .fold::before {
    content: '';
    border: 0.3rem solid transparent;
    border-right: 0;
    border-left: 0.45rem solid var(--ink-soft);
  }

  [aria-expanded='true']::before {
    rotate: 90deg;
  }

  .fold strong {
    font: 700 var(--text-lg) var(--font-heading);
    font-variant-numeric: lining-nums;
  }

  .fold .hint {
    grid-column: 2;
  }

  .body {
    grid-column: 1 / -1;
    padding: var(--space-2) var(--space-2) var(--space-1) 0;
    border-top: 1px solid var(--line);
  }
</style>
