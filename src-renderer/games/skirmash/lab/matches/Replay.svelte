<!-- @component Takes a match out of the Lab: one of its games to the virtual table, or all to the command line. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import SquareTerminal from '@lucide/svelte/icons/square-terminal';
  import { skirmash } from '#shared/games/skirmash/skirmash';
  import { gameOf, type Match } from '#shared/games/skirmash/studies/simulation';
  import { useLibrary } from '../../../../library/library';
  import { startGame } from '../../../../parts/start-game';
  import WholeNumber from '../../../../screens/lab/parts/WholeNumber.svelte';
  import Button from '../../../../ui/Button.svelte';
  import { copyText } from '../../../../ui/clipboard';
  import { useToasts } from '../../../../ui/toasts.svelte';

  interface Props {
    match: Match;
    games: number;
    /** The name of its rules, where they are not the standard ones. */
    houseRules: string | null;
    command: string | null;
  }

  let { match, games, houseRules, command }: Props = $props();
  const library = useLibrary();
  const toasts = useToasts();
  let chosen = $state(1);
  const game = $derived(Math.min(chosen, games));
  let starting = false;

  async function watch(): Promise<void> {
    if (starting) return;
    starting = true;
    const { setup, seed } = gameOf(match, game - 1);
    starting = await startGame(skirmash, { ...setup, houseRules }, library, { seed });
  }
</script>

<div class="replay">
  <WholeNumber label="Game number" min={1} max={games} value={game} onchange={(game) => (chosen = game)} />
  <Button data-goes-ahead icon={Eye} onclick={watch}>Watch it</Button>
  {#if command}
    <span class="command">
      <Button
        variant="quiet"
        icon={SquareTerminal}
        title={command}
        onclick={() => copyText(command, 'the command', toasts)}
      >
        Copy as a command
      </Button>
    </span>
  {/if}
</div>

<style>
  .replay {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2);
  }

  .command {
    display: flex;
    margin-left: auto;
  }
</style>
