<!-- @component Changes an entrant's name and, for a person, the faction, club and army. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { changeEntrant } from '#shared/events/entrants';
  import type { EventView } from '#shared/events/model';
  import type { Change } from '#shared/records/changes';
  import { useLibrary } from '../../../library/library';
  import PlayerField from '../../../parts/players/PlayerField.svelte';
  import { useDesk } from '../desk.svelte';
  import ChangeDialog from '../edits/ChangeDialog.svelte';
  import { usePeople } from './people.svelte';

  let { entrant, onclose }: { entrant: number; onclose: () => void } = $props();
  const desk = useDesk();
  const library = useLibrary();
  const id = $props.id();
  const { event, rules, names } = desk.view;
  const { key, force, person } = untrack(() => event.entrants[entrant]!);
  const typed = $state({
    name: force.name,
    faction: person?.faction ?? '',
    club: person?.club ?? '',
    army: person?.army ?? '',
  });
  const people = usePeople(
    () => rules,
    () => [
      {
        name: typed.name.trim(),
        faction: typed.faction.trim(),
        club: typed.club.trim(),
        army: typed.army.trim(),
      },
    ],
  );
  const known = (detail: 'faction' | 'club'): string[] =>
    event.entrants.flatMap((each) => each.person?.[detail] ?? []);
  const details = $derived([
    ['faction', 'Faction', known('faction')],
    ['club', 'Club', known('club')],
    ['army', 'Army', people.candidates.map((candidate) => candidate.force.name)],
  ] as const);

  function make(view: EventView): Change | undefined {
    const changed = people.applicants[0]!;
    const { name } = changed.force;
    if (!name || !people.ready) return undefined;
    // The copy of an army stays as it entered, until another is named.
    const keepsArmy = !person || (typed.army.trim() === (person.army ?? '') && force.units.length > 0);
    const applicant = keepsArmy
      ? { key, force: { ...force, name }, person: person && changed.person }
      : changed;
    return changeEntrant(view, entrant, applicant, library);
  }
</script>

<ChangeDialog title="Change {force.name}" verb="Change" {make} {onclose}>
  <label>
    <strong>Name</strong>
    {#if person}
      <PlayerField value={typed.name} except={names} onchange={(name) => (typed.name = name)} />
    {:else}
      <input dir="auto" bind:value={typed.name} />
    {/if}
  </label>
  {#each person ? details : [] as [detail, label, offered] (detail)}
    <label>
      <strong>{label}</strong><input dir="auto" list="{id}-{detail}" bind:value={typed[detail]} />
    </label>
    <datalist id="{id}-{detail}">
      {#each new Set(offered) as value (value)}<option {value}></option>{/each}
    </datalist>
  {/each}
  {#if person}<p class="hint">
      Two people who both name an army in your library can play in the tracker.
    </p>{/if}
</ChangeDialog>

<style>
  label {
    display: grid;
    grid-template-columns: 5rem minmax(0, 1fr);
    align-items: center;
  }
</style>
