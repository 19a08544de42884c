<!-- @component One large figure, over what it counts. -->
<script lang="ts">
  import { showNumber } from '#shared/base/locale';

  let { figure, label, href }: { figure: number | string; label: string; href?: string } = $props();
</script>

<svelte:element this={href ? 'a' : 'p'} {href} class="tally">
  <strong class="figures">{typeof figure === 'number' ? showNumber(figure) : figure}</strong>
  <span class="hint">{label}</span>
</svelte:element>

<style>
  .tally {
    display: flex;
    flex-direction: column;
    color: inherit;
    text-decoration: none;
  }

  a:hover span {
    text-decoration: underline;
  }

  strong {
    font: 700 var(--text-2xl) / 1 var(--font-heading);
    font-variant-numeric: lining-nums;
  }
</style>
