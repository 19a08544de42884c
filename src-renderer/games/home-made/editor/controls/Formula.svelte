<!-- @component A number, a name picked from a list, or a whole formula, with any mistake marked where it is. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { tick } from 'svelte';
  import { MOST } from '#shared/games/home-made/definition';
  import { mistakeIn } from '#shared/games/home-made/formula/evaluate';
  import { FUNCTIONS } from '#shared/games/home-made/formula/operations';
  import { tokensOf, written } from '#shared/games/home-made/formula/tokens';
  import { allowedNames, doubtIn, type NameGroup } from '#shared/games/home-made/names';
  import Button from '../../../../ui/Button.svelte';
  import { useTextDraft } from '../../../../ui/fields/use-draft.svelte';
  import { useEditing, type Place } from '../editing';

  let {
    label,
    of,
    names,
    placeholder,
  }: { label: string; of: Place<string>; names: NameGroup[]; placeholder?: string } = $props();
  const id = $props.id();
  const editing = useEditing();
  const CONTEXT = 30;
  let input: HTMLInputElement;
  let list: HTMLElement;
  let open = $state(false);

  // A formula with a mistake is kept, and marked: what it names may be about to be added.
  const draft = useTextDraft(
    () => of.value,
    (text) => of.set(text, `Change ${label}`, true),
  );
  const formula = $derived(of.value);
  const mistake = $derived(mistakeIn(formula, allowedNames(editing.definition, names)));
  const marked = $derived(mistake ?? doubtIn(formula, names, editing.rosterNames));
  const groups = $derived([...names, ...editing.rosterNames].filter((group) => group.names.length > 0));

  /** It takes the place of a lone number or name, as a pick would, and otherwise goes in at the caret. */
  async function insert(name: string): Promise<void> {
    const lone = tokensOf(formula).every(({ type }) => type !== 'symbol');
    const [from, to] = lone ? [0, formula.length] : [input.selectionStart!, input.selectionEnd!];
    const before = formula.slice(0, from).replace(/[^\s(]$/, '$& ') + written(name);
    of.set((before + formula.slice(to)).slice(0, MOST.text), `Change ${label}`);
    list.hidePopover();
    await tick();
    input.focus();
    input.setSelectionRange(before.length, before.length);
  }
</script>

<div class="control line">
  <label for={id}>{label}</label>
  <div class="box">
    <input
      bind:this={input}
      {id}
      spellcheck="false"
      autocomplete="off"
      maxlength={MOST.text}
      {placeholder}
      {...draft.field}
      aria-invalid={mistake !== null}
      aria-describedby="{id}-mistake"
    />
    <Button icon={ChevronDown} label="Names for {label}" popovertarget="{id}-names" />
  </div>
  <div
    bind:this={list}
    id="{id}-names"
    popover
    onbeforetoggle={({ newState }) => (open = newState === 'open')}
  >
    {#if open}
      <p class="hint">Type a number or pick a name, and join them with + − * / and brackets.</p>
      {#each groups as { title, names } (title)}
        <div class="names" role="group" aria-label={title}>
          <span class="caps">{title}</span>
          {#each names as name, index (index)}<Button small onclick={() => insert(name)}>
              {name}
            </Button>{/each}
        </div>
      {/each}
      <p class="hint">
        A yes is 1 and a no is 0, as is a test such as a &gt; b. You can also use {FUNCTIONS.map(
          ({ example }) => example,
        ).join(', ')}.
      </p>
    {/if}
  </div>
  <div id="{id}-mistake" class="mistake" aria-live="polite">
    {#if marked}
      {const { from, to, message } = $derived(marked)}
      <code>
        {formula.slice(Math.max(from - CONTEXT, 0), from)}<mark>
          {formula.slice(from, Math.min(to, from + 2 * CONTEXT))}
        </mark>{formula.slice(to, to + CONTEXT)}
      </code>
      <p>{message}</p>
    {/if}
  </div>
</div>

<style>
  .box {
    display: flex;
  }

  input {
    position: relative;
    flex: 1;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  .box :global(.button) {
    border-left: 0;
    border-radius: 0 var(--radius) var(--radius) 0;
  }

  [popover] {
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
    width: 26rem;
    max-height: 21rem;
    margin: var(--space-1) 0;
    padding: var(--space-3);
  }

  .names {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-block: var(--space-2);
  }

  .caps {
    flex-basis: 100%;
    font-size: var(--text-sm);
  }

  code {
    color: var(--ink);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  mark {
    text-decoration: underline wavy;
  }
</style>
