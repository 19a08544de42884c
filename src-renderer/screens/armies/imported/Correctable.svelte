<!-- @component One thing on a datasheet, to be typed over. Once it is, it is marked, and can be put back. -->
<script lang="ts" module>
  import type { Corrections } from '#shared/armies/corrections';

  export interface Correcting {
    corrections: Corrections | undefined;
    oncorrect: (key: string, text: string | undefined) => void;
  }
</script>

<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import Button from '../../../ui/Button.svelte';
  import NumberField from '../../../ui/fields/NumberField.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';

  interface Props extends Correcting {
    key: string;
    /** What the datasheet says. */
    given: string;
    label: string;
    rows?: number;
    /** Makes it a whole number, of at least this. */
    least?: number;
  }

  let { key, given, label, rows, least, corrections, oncorrect }: Props = $props();
  const typed = $derived(corrections?.[key]);
  const set = (text: string): void => oncorrect(key, text === given ? undefined : text);
</script>

<span class={{ typed: typed !== undefined, wide: rows }}>
  {#if least === undefined}
    <TextField value={typed ?? given} {rows} whole={!rows} aria-label={label} onchange={set} />
  {:else}
    <NumberField
      value={Number(typed ?? given)}
      min={least}
      max={999}
      aria-label={label}
      onchange={(count) => set(String(count))}
    />
  {/if}
  {#if typed !== undefined && given !== ''}
    <Button
      small
      variant="quiet"
      icon={Undo}
      label="Put back {label}{rows ? '' : `: ${given}`}"
      onclick={() => set(given)}
    />
  {/if}
</span>

<style>
  span {
    --control: 1.625rem;
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    min-width: 0;
  }

  span :global(input) {
    min-width: 2.25rem;
    max-width: 100%;
    padding-inline: var(--space-1);
    font-size: var(--text-sm);
    text-align: center;
    field-sizing: content;
  }

  .wide :global(textarea) {
    flex: 1;
    min-height: 0;
    max-height: 16rem;
    font-size: var(--text-sm);
    field-sizing: content;
  }

  .typed :global(:is(input, textarea)) {
    background: var(--caution-wash);
    font-weight: 700;
  }
</style>
