<!-- @component Enters people, or an army from the library, in an event that has begun. One of them may be its stand-in. -->
<script lang="ts">
  import { addEntrants, roundUnderWay } from '#shared/events/entrants';
  import type { EventView } from '#shared/events/model';
  import { readPeople } from '#shared/events/people';
  import { roundInWords } from '#shared/events/words';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import { useArmiesRead } from '../../../library/read-armies.svelte';
  import { useDesk } from '../desk.svelte';
  import ChangeDialog from '../edits/ChangeDialog.svelte';
  import NamesBox from './NamesBox.svelte';
  import { usePeople } from './people.svelte';

  let { standIn, onclose }: { standIn: boolean; onclose: () => void } = $props();
  const desk = useDesk();
  const library = useLibrary();
  let text = $state('');
  let key = $state('');
  let now = $state(true);
  const { rules, event } = $derived(desk.view);
  const people = usePeople(
    () => rules,
    () => readPeople(text),
  );
  const unentered = $derived(
    people.candidates.filter((candidate) => event.entrants.every((entrant) => entrant.key !== candidate.key)),
  );
  const read = useArmiesRead(() => [library.get('army', key)]);
  const round = $derived(roundUnderWay(desk.view));

  function make(view: EventView): Change | undefined {
    const applicants = [
      ...people.applicants,
      ...unentered.filter((candidate) => candidate.key === key).slice(0, 1),
    ];
    const isReady = applicants.length > 0 && !people.problem && people.ready && read.done;
    return isReady ? addEntrants(view, applicants, library, { now, standIn }) : undefined;
  }
</script>

<ChangeDialog
  title={standIn ? 'Bring in a stand-in' : 'Add late entrants'}
  verb={standIn ? 'Bring in' : 'Add'}
  {make}
  {onclose}
>
  {#if standIn}
    <p>
      A stand-in plays whoever would have the bye. The game counts for the opponent, and the stand-in has no
      place in the standings.
    </p>
  {/if}
  <NamesBox {people} entered={desk.view.names} rows={standIn ? 1 : 3} bind:text />
  {#if unentered.length > 0 && event.entrants.some(({ person }) => !person)}
    <select aria-label="From the library" bind:value={key}>
      <option value="">
        Or one of your {rules.nouns[rules.army.shape === 'stable' ? 'profile' : 'army'][1]}…
      </option>
      {#each unentered as candidate, index (index)}<option value={candidate.key}>
          {candidate.force.name}
        </option>{/each}
    </select>
  {/if}
  {#if round}
    <label class="row">
      <input type="checkbox" bind:checked={now} />
      Play in {roundInWords(round)}, if anyone is free
    </label>
  {/if}
</ChangeDialog>
