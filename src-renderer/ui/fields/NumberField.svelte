<!--
@component A box for a number, with the reason beneath if it is refused. It is not of type `number`, which drops
letters as they are typed and would make 6 of "d6".
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { showDigits } from '#shared/base/locale';
  import Centimetres from './Centimetres.svelte';
  import Refusal from './Refusal.svelte';
  import { readNumber, stepped, type Limits } from './typed-number';
  import { useDraft } from './use-draft.svelte';

  interface Props extends Limits, Omit<HTMLInputAttributes, keyof Limits | 'onchange' | 'children'> {
    /** Null shows an empty box. */
    value: number | null;
    onchange: (value: number) => void;
    /** What an emptied box stands for. Left out, it is refused. */
    empty?: number;
    /** Tells of each number as it is typed: only for a value that is shown, and that changes nothing else. */
    live?: boolean;
    /** Also takes anything from 0 to 99, and marks it, for a caller that says what is wrong. */
    lenient?: boolean;
    /** Draws the box within something, given the box and the way to step it. */
    frame?: Snippet<[Snippet, (way: 1 | -1) => void]>;
  }

  let { value, onchange, min, max, step, suffix, empty, live, lenient, frame, ...rest }: Props = $props();
  const faultId = $props.id();
  const limits = $derived({ min, max, step, suffix });
  const typeable = $derived(
    lenient ? { ...limits, min: min && Math.min(min, 0), max: Math.max(max ?? Infinity, 99) } : limits,
  );
  const beyond = $derived(value !== null && (value < (min ?? value) || value > (max ?? value)));

  const draft = useDraft({
    stored: () => (value === null ? '' : showDigits(value)),
    read: (text) => (empty !== undefined && !text.trim() ? empty : readNumber(text, typeable, limits)),
    commit: (number) => void (number !== value && onchange(number)),
    get when() {
      return live ? 'typed' : 'finished';
    },
  });

  function nudge(way: 1 | -1): void {
    if (!draft.commit()) draft.drop();
    const next = stepped(value ?? 0, way, limits);
    if (next !== value) onchange(next);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    nudge(event.key === 'ArrowUp' ? 1 : -1);
  }
</script>

{#snippet box()}
  <input
    role="spinbutton"
    inputmode="decimal"
    autocomplete="off"
    spellcheck="false"
    size="5"
    {...rest}
    {...draft.field}
    class={['figures', rest.class]}
    aria-valuemin={min}
    aria-valuemax={max}
    aria-valuenow={value}
    aria-invalid={draft.fault !== null || beyond}
    aria-describedby={draft.fault ? faultId : undefined}
    {onkeydown}
    onfocus={(event) => event.currentTarget.select()}
  />
{/snippet}

{#if frame}{@render frame(box, nudge)}{:else}{@render box()}<Centimetres {value} {suffix} />{/if}
<Refusal {draft} id={faultId} />
