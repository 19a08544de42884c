<script lang="ts">
  import { counted } from '#shared/base/counted';
  import { nearest } from '#shared/base/words';
  import type { Player } from '#shared/players/records';
  import { mergePlayers } from '#shared/results/renaming';
  import type { Outing } from '#shared/results/tallies';
  import { GAMES } from '#shared/results/words';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { playerLink } from '../../../navigation/links/results';
  import { go } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';

  let { player, games, onclose }: { player: Player; games: Outing[]; onclose: () => void } = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  const others = $derived(
    library
      .all('player')
      .filter(({ id }) => id !== player.id)
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  const likeliest = $derived(
    nearest(
      player.name,
      others.map(({ name }) => name),
    ),
  );
  let picked = $state('');
  const into = $derived(
    others.find(({ id }) => id === picked) ?? others.find(({ name }) => name === likeliest),
  );
  const met = $derived(
    games.filter(({ opponents }) => opponents.some(({ playerId }) => playerId === into?.id)).length,
  );

  function merge(): void {
    if (!into) return;
    const [change, link] = [mergePlayers(player, into, library), playerLink(into.id)];
    const message = `Merged ${player.name} into ${into.name}.`;
    onclose();
    undo.offer(change, message);
    go(link, { replace: true });
  }
</script>

<Dialog title="Merge {player.name}" {onclose} onsubmit={merge}>
  <label class="stack">
    <strong><bdi>{player.name}</bdi> is the same person as</strong>
    <select bind:value={() => into?.id ?? '', (id) => (picked = id)}>
      {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  <p class="hint">
    Every result, game and event of <bdi>{player.name}</bdi> passes to <bdi>{into?.name}</bdi>, whose name is
    kept.
  </p>
  {#if met > 0}
    <Notice tone="problem">
      They have met in {counted(met, GAMES)}, so they may be two people. A game against oneself does not
      count.
    </Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Merge</Button>
  {/snippet}
</Dialog>
