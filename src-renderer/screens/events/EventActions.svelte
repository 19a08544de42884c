<!-- @component What can be done to the open event as a whole. -->
<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Printer from '@lucide/svelte/icons/printer';
  import { counted } from '#shared/base/counted';
  import { pairAgain, setSwissRounds } from '#shared/events/edits';
  import { canFightAutomatically } from '#shared/events/fighting';
  import { roundsToMeetAll } from '#shared/events/league';
  import { isBracket } from '#shared/events/model';
  import { eventLink } from '../../navigation/links/events';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { useKeys } from '../../ui/keys';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useDesk } from './desk.svelte';
  import EventMenu from './edits/EventMenu.svelte';
  import SwapDialog from './edits/SwapDialog.svelte';
  import { BOUTS } from './summary';

  const desk = useDesk();
  const { event, rules, next } = $derived(desk.view);
  let swapping = $state(false);

  function fightRound(): void {
    void desk.fight({ round: (desk.bout.status === 'ready' ? desk.bout : next!).round });
  }

  const fights = $derived(
    next && canFightAutomatically(rules)
      ? [
          { keys: 'shift+r', does: 'Fight the round', run: fightRound },
          { keys: 'shift+a', does: 'Fight all', run: () => void desk.fight('all') },
        ]
      : [],
  );
  const toBed = (): void => go(eventLink(event.id, { bed: '' }));

  const prints = $derived(
    Object.entries({
      ...(isBracket(event) && { bracket: 'Bracket' }),
      pairings: 'Pairings',
      standings: 'Standings',
      rounds: 'Every round',
    }).map(([what, label]) => ({ label, run: () => go(href('print', { event: event.id, what })) })),
  );

  function swissEdits(rounds: number, round: number): MenuItem[] {
    const resize = (count: number) => (): void =>
      void (desk.proposal = (view) => setSwissRounds(view, count));
    return [
      {
        label: `Pair round ${round + 1} again…`,
        run: () => (desk.proposal = (view) => pairAgain(view, round)),
      },
      {
        label: 'Add a round…',
        disabled: rounds >= roundsToMeetAll(event.entrants.length),
        run: resize(rounds + 1),
      },
      { label: 'Take off the last round…', disabled: rounds === 1, run: resize(rounds - 1) },
    ];
  }
  const edits = $derived([
    { label: 'Swap two entrants…', keys: 'x', run: () => (swapping = true) },
    ...(event.format === 'swiss' ? swissEdits(event.rounds!, desk.bout.round) : []),
    {
      label: 'Drop or reinstate, in the standings',
      run: () => go(eventLink(event.id, { tab: 'standings' })),
    },
  ]);

  useKeys('In an event', () => [
    ...fights,
    { keys: 'x', does: 'Swap two entrants', run: () => void (swapping = true) },
    { keys: 'shift+b', does: 'Bed mode', run: toBed },
  ]);
</script>

{#each fights as { keys, does, run } (keys)}<Button {keys} onclick={run}>{does}</Button>{/each}
{#if next}<Button variant="quiet" icon={Moon} onclick={toBed}>Bed mode</Button>{/if}
<Menu label="Print" icon={Printer} items={prints} />
<EventMenu {event} items={edits} />

{#if swapping}<SwapDialog onclose={() => (swapping = false)} />{/if}
{#if desk.fighting}
  {const { done, total } = $derived(desk.fighting ?? { done: 1, total: 1 })}
  <Dialog title="Fighting {counted(total, BOUTS)}" onclose={desk.stopFighting}>
    <Progress label="Fought so far" fraction={done / total} oncancel={desk.stopFighting} />
    <p class="hint">If you cancel, the bouts that have been fought are kept.</p>
  </Dialog>
{/if}
