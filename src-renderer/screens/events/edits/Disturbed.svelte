<!-- @component What a change would upset, before it is made. -->
<script lang="ts">
  import { disturbedBy } from '#shared/events/disturbance';
  import type { Bout, EventView } from '#shared/events/model';
  import { boutName, boutNoun, outcomeInWords, sideName } from '#shared/events/words';
  import type { Change } from '#shared/records/changes';
  import { capitalised } from '#shared/rules/wording';
  import { describeBout } from '../bouts/marks';
  import Consequences from '../campaigns/Consequences.svelte';

  let { view, change }: { view: EventView; change: Change } = $props();
  const MOST_LISTED = 8;
  const { lost, repaired, walkovers, reopened, after } = $derived(disturbedBy(view, change));
  const pairOf = (of: EventView, bout: Bout): string =>
    `${sideName(of, bout, 0)} against ${sideName(of, bout, 1)}`;

  type Group = { title: string; count: number; lines: string[] };

  function group<Item>(title: string, items: Item[], say: (item: Item) => string): Group {
    return { title, count: items.length, lines: items.slice(0, MOST_LISTED).map(say) };
  }

  const rewritten = $derived(
    [...view.bouts.values()].flatMap((before) => {
      const now = after.bouts.get(before.id);
      const isOwn =
        now &&
        ['typed', 'walkover'].includes(now.fights.at(-1)?.how ?? '') &&
        String(now.sides) === String(before.sides);
      return isOwn && outcomeInWords(after, now) !== outcomeInWords(view, before) ? { before, now } : [];
    }),
  );
  /** Those of late entrants, in a round that is under way. */
  const added = $derived(
    view.event.format === 'swiss'
      ? [...after.bouts.values()].filter(
          ({ id, round }) => !view.bouts.has(id) && view.rounds[round]?.draft === false,
        )
      : [],
  );
  const groups = $derived(
    [
      group('Results that would no longer count', lost, (bout) => describeBout(view, bout)),
      group('New pairings', added, (bout) => describeBout(after, bout)),
      group(
        repaired.every(({ before }) => view.rounds[before.round]!.draft)
          ? 'Draft pairings that would change'
          : 'Pairings that would change',
        repaired,
        ({ before, after: now }) =>
          `${boutName(view, before)}: ${now ? `${pairOf(after, now)}, in place of ${pairOf(view, before)}` : `${pairOf(view, before)} is called off`}`,
      ),
      group(`${capitalised(boutNoun(view.event)[1])} that would be walkovers`, walkovers, (bout) =>
        describeBout(after, bout),
      ),
      group('Walkovers that would have to be played', reopened, (bout) => describeBout(after, bout)),
    ].filter(({ count }) => count > 0),
  );
</script>

<div class="stack" role="status">
  {#each rewritten as { before, now } (now.id)}
    <p><strong>{outcomeInWords(after, now)}.</strong> Until now: {outcomeInWords(view, before)}.</p>
  {/each}
  {#each groups as { title, count, lines } (title)}
    <div>
      <h3 class="caps">{title}: {count}</h3>
      <ul>
        {#each lines as line, index (index)}<li>{line}</li>{/each}
        {#if count > lines.length}<li>and {count - lines.length} more</li>{/if}
      </ul>
    </div>
  {:else}
    <p>No other result or pairing is disturbed.</p>
  {/each}
  {#if after.champion !== view.champion}
    <p>
      <strong>
        {after.champion === null
          ? `${view.names[view.champion!]} would no longer be champion.`
          : `${view.names[after.champion]} would be champion.`}
      </strong>
    </p>
  {/if}
  <Consequences campaignId={view.event.campaignId} {change} />
</div>

<style>
  ul {
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }
</style>
