<!-- @component A minus and a plus, on either side of whatever they change. One without a function is disabled. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Snippet } from 'svelte';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    labels: [less: string, more: string];
    less: (() => void) | false | undefined;
    more: (() => void) | false | undefined;
    children?: Snippet;
  }

  let { labels, less, more, children }: Props = $props();
</script>

<span data-repeats>
  <Button small icon={Minus} label={labels[0]} disabled={!less} onclick={less || undefined} />
  {@render children?.()}
  <Button small icon={Plus} label={labels[1]} disabled={!more} onclick={more || undefined} />
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.1875rem;
  }
</style>
