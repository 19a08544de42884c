<!-- @component A bot's go: what it is doing, and how to hurry or stop it. -->
<script lang="ts">
  import { capitalised } from '#shared/rules/wording';
  import { useLibrary } from '../../library/library';
  import { takeFocus } from '../../screens/play/prompts/take-focus';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import { BOT_PACE, PACES, type BotTurns, type Pace } from './bot-turns.svelte';
  import { describePlayer } from './players';

  let { turns, bed }: { turns: BotTurns; bed: boolean } = $props();
  const library = useLibrary();
  const { waiting } = $derived(turns);
  const name = $derived(describePlayer(turns.bot ?? 'person').name);
  const toggle = (): void => (waiting ? turns.hurry() : turns.pause());

  useKeys('While a bot plays', () => [
    { keys: 'Space', does: waiting ? 'Let it play on' : 'Hurry it', run: turns.hurry },
    { keys: 'shift+w', does: waiting ? 'Let it play on' : 'Make it wait', run: toggle },
  ]);
</script>

<div role="status" tabindex="-1" {@attach takeFocus}>
  {#if waiting === 'undone'}
    {name} waits, since the game has been taken back.
  {:else}
    {name} is {waiting ? 'paused' : 'playing'}.
  {/if}
</div>
<div class="row">
  <Button variant="primary" keys="Space" onclick={turns.hurry}>{waiting ? 'Play on' : 'Hurry'}</Button>
  {#if !bed}
    <Button keys="shift+w" disabled={waiting !== null} onclick={toggle}>Pause</Button>
    <select
      aria-label="The bots’ pace"
      value={library.setting(BOT_PACE)}
      onchange={(event) => library.remember(BOT_PACE, event.currentTarget.value as Pace)}
    >
      {#each Object.keys(PACES) as pace (pace)}<option value={pace}>{capitalised(pace)}</option>{/each}
    </select>
  {/if}
</div>
