<!-- @component A figure's letter. The first side's is light and square, the second's dark and round. -->
<script lang="ts">
  let { letter, side, lit = false }: { letter: string; side: number; lit?: boolean } = $props();
</script>

<span class={{ second: side === 1, lit }}>{letter}</span>

<style>
  span {
    --light: #fffbea;
    --dark: #1d1b14;
    display: inline-block;
    flex: none;
    min-width: 1.3em;
    border: 1px solid var(--dark);
    border-radius: 0.15em;
    background: var(--light);
    color: var(--dark);
    font-weight: 700;
    line-height: calc(1.3em - 2px);
    text-align: center;
  }

  :global([data-bed]) span {
    --light: #b89d72;
  }

  .second {
    border-color: var(--light);
    border-radius: 1em;
    background: var(--dark);
    color: var(--light);
  }

  .lit {
    box-shadow: 0 0 0 0.14em var(--brass);
  }
</style>
