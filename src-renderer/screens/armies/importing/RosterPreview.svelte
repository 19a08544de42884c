<script lang="ts">
  import { untrack } from 'svelte';
  import { freeColour } from '#shared/armies/colours';
  import { readArmies } from '#shared/armies/muster';
  import { FIGURES } from '#shared/armies/review';
  import { changesTo } from '#shared/armies/rosters/changes';
  import { gameOfImport } from '#shared/armies/rosters/games';
  import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
  import { countFor, earlierCopies, matchMembersAt, matchUnits } from '#shared/armies/rosters/match';
  import { costsInWords } from '#shared/armies/rosters/reading/costs';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { useImporting } from './use-importing';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import { go } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import RosterChanges from './RosterChanges.svelte';
  import RosterUnits from './RosterUnits.svelte';

  let { imported: draft, army, notice, onback, onclose }: PreviewProps<'roster'> = $props();
  const library = useLibrary();
  const undo = useUndo();

  const copies = $derived(earlierCopies(draft, library));
  let targetId = $state(
    untrack(() => (copies.armies.find(({ id }) => id === army?.id) ?? copies.likeliest)?.id ?? ''),
  );
  let corrected = $state<Record<string, number>>({});
  let entries = $state<Record<number, string>>({});
  let bringBack = $state(false);

  const replacing = $derived(library.get('army', targetId));
  const read = useArmiesRead(() => [replacing]);
  const earlier = $derived(matchUnits(draft, replacing, library).matches);
  const counts = $derived(
    draft.units.map((unit, place) => {
      const before = matchMembersAt(draft, place, earlier[place], library);
      return unit.members.map((member, at) => corrected[`${place} ${at}`] ?? countFor(member, before[at]));
    }),
  );
  const facts = $derived([
    gameOfImport(draft.system, replacing, library),
    costsInWords(draft.costs),
    counted(
      counts.flat().reduce((sum, count) => sum + count, 0),
      FIGURES,
    ),
  ]);

  async function confirm(): Promise<void> {
    const [kept] = await Promise.all([keepRoster(draft, library.keep), readArmies(library, [replacing])]);
    const choices = {
      colour: freeColour(library.all('army')),
      replacing,
      counts: corrected,
      entries,
      bringBack,
    };
    const { change, id } = importRoster(kept, choices, library);
    undo.offer(change, replacing ? `Updated ${nameOf(replacing)}.` : `Imported ${nameOf(draft)}.`);
    go(armyLink(id));
    onclose();
  }

  const submit = useImporting(confirm);
</script>

<Dialog title={nameOf(draft)} wide {onclose} onsubmit={submit}>
  {@render notice()}
  <p>{facts.filter(Boolean).join(' · ')}</p>
  <Warnings warnings={draft.warnings} />
  {#if copies.armies.length > 0}
    <label class="row">
      Import as
      <select bind:value={targetId} onchange={() => (entries = {})}>
        <option value="">A new army</option>
        {#each copies.armies as other (other.id)}
          <option value={other.id}>A newer copy of {nameOf(other)}</option>
        {/each}
      </select>
    </label>
  {/if}
  {#if replacing && read.done}<RosterChanges
      changes={changesTo(replacing, draft, library)}
      bind:bringBack
    />{/if}
  <RosterUnits
    {draft}
    {earlier}
    {counts}
    bind:entries
    oncount={(place, at, count) => (corrected[`${place} ${at}`] = count)}
  />
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">
      {replacing
        ? 'Update the army'
        : `Import the ${draft.original.ending === 'txt' || draft.original.ending === 'owb' ? 'list' : 'roster'}`}
    </Button>
  {/snippet}
</Dialog>
