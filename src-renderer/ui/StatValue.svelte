<!-- @component A stat in a narrow box. A length's centimetres go small, beneath its inches. -->
<script lang="ts">
  import { apart } from '#shared/base/lengths';

  let { value }: { value: string } = $props();
  const [main, cm] = $derived(apart(value));
</script>

{main}{#if cm}<small> {cm}</small>{/if}

<style>
  small {
    display: block;
    font-size: max(var(--least, 0.6875rem), 0.42em);
    font-weight: 400;
    line-height: 1.1;
  }
</style>
