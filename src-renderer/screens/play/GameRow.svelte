<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { campaignOfGame } from '#shared/campaigns/fielding';
  import type { Game } from '#shared/engine/records';
  import { moveToBin } from '#shared/records/bin';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { resultInWords } from '#shared/tracker/stored-games';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import { href } from '../../navigation/routes';
  import Portrait from '../../parts/photos/Portrait.svelte';
  import Button from '../../ui/Button.svelte';
  import ListRow from '../../ui/ListRow.svelte';
  import { when } from '../../ui/calendar';

  let { game }: { game: Game } = $props();
  const library = useLibrary();
  const undo = useUndo();
  const particulars = $derived([
    game.system ?? ruleSetIn(library, game.ruleSet).name,
    game.sides.flatMap(({ faction }) => faction ?? []).join(', '),
    game.mission,
    game.occasion,
    campaignOfGame(library, game)?.name,
  ]);
  const played = $derived(when(game.playedAt));

  const remove = (): void => undo.offer(moveToBin([game], library), `${game.name} is in the bin.`);
</script>

<ListRow
  name={game.name}
  href={href(`play/${game.id}`)}
  about={[...particulars, played].filter(Boolean).join(' · ')}
>
  {#snippet picture()}{#each game.sides as side, index (index)}<Portrait
        {...side}
        size="2rem"
      />{/each}{/snippet}
  {#if game.result}
    <strong>{resultInWords(game)}</strong>
    <Button href={href(`play/${game.id}/report`)}>Report</Button>
    <Button href={href(`play/${game.id}`, { replay: '' })}>Replay</Button>
  {:else}
    <Button variant="primary" href={href(`play/${game.id}`)}>Resume</Button>
  {/if}
  <Button variant="quiet" icon={Trash} label="Delete {game.name}" onclick={remove} />
</ListRow>

<style>
  strong {
    margin-right: var(--space-2);
  }
</style>
