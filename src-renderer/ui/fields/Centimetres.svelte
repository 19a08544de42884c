<!-- @component What stands after a field for inches, for those who want centimetres. -->
<script lang="ts">
  import { centimetres, givesCentimetres, INCH_MARK } from '#shared/base/lengths';

  let { value, suffix }: { value: number | null; suffix?: string } = $props();
</script>

{#if suffix === INCH_MARK && value && givesCentimetres()}<small class="figures">
    {centimetres(value)}
  </small>{/if}

<style>
  small {
    margin-left: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-sm);
    font-weight: 400;
  }
</style>
