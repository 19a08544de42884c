<!-- @component For a league or a ladder, whose results come in any order: asks who played, and how it went. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import ScoreDialog from './ScoreDialog.svelte';

  let open = $state(false);
  useKeys('In an event', () => [
    { keys: 'r', does: 'Enter the result of any two', run: () => void (open = true) },
  ]);
</script>

<Button icon={Plus} keys="r" onclick={() => (open = true)}>Enter any result…</Button>
{#if open}<ScoreDialog ofAnyTwo onclose={() => (open = false)} />{/if}
