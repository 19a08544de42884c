<!-- @component Everyone in the event by name, and what can be done about each. -->
<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { searcher } from '#shared/base/search';
  import { dropEntrant, reinstateEntrant, roundsToCome, sitOut } from '#shared/events/entrants';
  import type { EventEntrant } from '#shared/events/records';
  import Button from '../../../ui/Button.svelte';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import SearchBox from '../../../ui/SearchBox.svelte';
  import { useDesk, type Proposal } from '../desk.svelte';
  import Face from '../Face.svelte';
  import AddDialog from './AddDialog.svelte';
  import EntrantDialog from './EntrantDialog.svelte';

  const desk = useDesk();
  const { event, names } = $derived(desk.view);
  /** A menu lists so many rounds to sit out. */
  const ROUNDS_AHEAD = 5;
  let query = $state('');
  let adding = $state<'late' | 'stand-in' | null>(null);
  let changing = $state<number | null>(null);

  const columns = $derived(
    (['faction', 'club', 'army'] as const).filter((detail) =>
      event.entrants.some(({ person }) => person?.[detail]),
    ),
  );
  const search = $derived(
    searcher(
      [...event.entrants.entries()].sort(([a], [b]) => names[a]!.localeCompare(names[b]!)),
      ([, { force, person }]) => [force.name, ...columns.map((detail) => person?.[detail] ?? '')],
    ),
  );
  const toCome = $derived(roundsToCome(desk.view).slice(0, ROUNDS_AHEAD));
  const hasStandIn = $derived(event.entrants.some(({ standIn, dropped }) => standIn && !dropped));

  function statusOf({ dropped, standIn, sitsOut }: EventEntrant): string {
    if (dropped) return 'Dropped out';
    const rests = sitsOut && `Sits out round ${sitsOut.map((round) => round + 1).join(', ')}`;
    return [standIn && 'Stand-in', rests].filter(Boolean).join('. ');
  }

  function menuOf(entrant: number, { dropped, sitsOut, person }: EventEntrant): MenuItem[] {
    const propose = (proposal: Proposal) => (): void => void (desk.proposal = proposal);
    const rests = (dropped ? [] : toCome).map((round) => {
      const sits = !sitsOut?.includes(round);
      return {
        label: `${sits ? 'Sit out' : 'Play in'} round ${round + 1}…`,
        run: propose((view) => sitOut(view, entrant, round, sits)),
      };
    });
    return [
      { label: person ? 'Change name, faction, club or army…' : 'Rename…', run: () => (changing = entrant) },
      ...rests,
      {
        label: dropped ? 'Reinstate…' : 'Drop…',
        run: propose((view) => (dropped ? reinstateEntrant : dropEntrant)(view, entrant)),
      },
    ];
  }
</script>

<div class="entrants stack">
  <div class="row">
    <SearchBox label="Find an entrant" bind:value={query} />
    <Button icon={UserPlus} onclick={() => (adding = 'late')}>Add late entrants…</Button>
    {#if event.format === 'swiss' && !hasStandIn}<Button onclick={() => (adding = 'stand-in')}>
        Bring in a stand-in…
      </Button>{/if}
  </div>
  <div class="scroller">
    <table class="fixed-heads" aria-label="Entrants">
      <thead>
        <tr>
          <th scope="col">Name</th>
          {#each columns as detail (detail)}<th scope="col" class="detail">{detail}</th>{/each}
          <th scope="col"><span class="visually-hidden">Status</span></th>
          <th scope="col"><span class="visually-hidden">More</span></th>
        </tr>
      </thead>
      <tbody>
        {#each search(query) as [index, entrant] (index)}
          <tr>
            <th scope="row">
              <div><Face force={entrant.force} size="1.25rem" /><bdi>{names[index]}</bdi></div>
            </th>
            {#each columns as detail (detail)}<td><bdi>{entrant.person?.[detail]}</bdi></td>{/each}
            <td class="hint">{statusOf(entrant)}</td>
            <td class="more"><Menu label="More for {names[index]}" items={menuOf(index, entrant)} /></td>
          </tr>
        {:else}
          <tr><td class="hint" colspan={columns.length + 3}>Nobody matches “{query}”.</td></tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>
{#if adding}<AddDialog standIn={adding === 'stand-in'} onclose={() => (adding = null)} />{/if}
{#if changing !== null}<EntrantDialog entrant={changing} onclose={() => (changing = null)} />{/if}

<style>
  .entrants {
    gap: var(--space-2);
    height: 100%;
  }

  .scroller {
    position: relative;
    overflow: auto;
    scroll-padding-top: 2rem;
  }

  table {
    width: 100%;
  }

  tbody :is(th, td) {
    padding-block: 0;
    overflow-wrap: anywhere;
  }

  th div {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-width: 9rem;
  }

  .detail {
    text-transform: capitalize;
  }

  .more {
    width: var(--control);
  }
</style>
