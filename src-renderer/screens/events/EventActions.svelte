<!-- @component What can be done to the open event as a whole. -->
<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor';
  import Moon from '@lucide/svelte/icons/moon';
  import Printer from '@lucide/svelte/icons/printer';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { fixSchedule, pairAgain } from '#shared/events/edits';
  import { canFightAutomatically } from '#shared/events/fighting';
  import { canPlay } from '#shared/events/games';
  import { roundsToMeetAll } from '#shared/events/league';
  import { isKnockout } from '#shared/events/model';
  import { changeSettings, closeLadder } from '#shared/events/settings';
  import { boutNoun } from '#shared/events/words';
  import { fileStem } from '#shared/files/file-name';
  import { useLibrary } from '../../library/library';
  import { openDisplay } from '../../navigation/display';
  import { eventLink } from '../../navigation/links/events';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { download } from '../../ui/download';
  import { useKeys } from '../../ui/keys';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useDesk } from './desk.svelte';
  import EventMenu from './edits/EventMenu.svelte';
  import SettingsDialog from './edits/SettingsDialog.svelte';
  import SwapDialog from './edits/SwapDialog.svelte';
  import AddDialog from './entrants/AddDialog.svelte';

  const [desk, library] = [useDesk(), useLibrary()];
  const { event, rounds, next } = $derived(desk.view);
  const isLadder = $derived(event.format === 'ladder');
  let dialog = $state<'swap' | 'add' | 'settings' | null>(null);
  const onclose = (): void => void (dialog = null);

  function fightRound(): void {
    void desk.fight({ round: (desk.bout.status === 'ready' ? desk.bout : next!).round });
  }

  const fights = $derived(
    next && canFightAutomatically(desk.view)
      ? [
          { keys: 'shift+r', does: 'Fight the round', run: fightRound },
          { keys: 'shift+a', does: 'Fight all', run: () => void desk.fight('all') },
        ]
      : [],
  );
  const toBed = (): void => go(eventLink(event.id, { bed: '' }));

  const prints = $derived(
    Object.entries({
      ...(isKnockout(event, rounds.length - 1) && { bracket: 'Bracket' }),
      ...(!isLadder && { pairings: 'Pairings', names: 'Pairings by name', slips: 'Result slips' }),
      standings: 'Standings',
      rounds: isLadder ? 'Every game' : 'Every round',
    }).map(([what, label]) => ({ label, run: () => go(href('print', { event: event.id, what })) })),
  );

  const display = (): void => openDisplay(`events/${event.id}`);

  async function exportPage(): Promise<void> {
    const page = await (await import('#shared/events/web-page')).eventPage(desk.view);
    download(`${fileStem(nameOf(event))}.html`, new Blob([page], { type: 'text/html' }));
    const fixing = fixSchedule(desk.view);
    if (fixing) void library.apply(fixing);
  }

  function swissEdits(count: number, round: number): MenuItem[] {
    const resize = (to: number) => (): void =>
      void (desk.proposal = (view) => changeSettings(view, { ...view.event, rounds: to }));
    return [
      {
        label: `Pair ${round < count ? `round ${round + 1}` : 'the cut'} again…`,
        run: () => (desk.proposal = (view) => pairAgain(view, round)),
      },
      {
        label: `Add round ${count + 1}…`,
        disabled: count >= roundsToMeetAll(event.entrants.length),
        run: resize(count + 1),
      },
      { label: `Remove round ${count}…`, disabled: count === 1, run: resize(count - 1) },
    ];
  }
  const edits = $derived([
    { label: 'Add late entrants…', keys: 'a', run: () => (dialog = 'add') },
    isLadder
      ? {
          label: event.closed ? 'Open the ladder again…' : 'End the ladder…',
          run: () => (desk.proposal = (view) => closeLadder(view, !event.closed)),
        }
      : { label: 'Swap two entrants…', keys: 'x', run: () => (dialog = 'swap') },
    ...(event.format === 'swiss' ? swissEdits(event.rounds!, desk.bout.round) : []),
    { label: 'Points, tie-breaks and other settings…', run: () => (dialog = 'settings') },
    { label: 'Export as a web page', run: exportPage },
  ]);

  useKeys('In an event', () => [
    ...fights,
    { keys: 'a', does: 'Add late entrants', run: () => void (dialog = 'add') },
    { keys: 'shift+d', does: 'Show the display, in a second window', run: display },
    ...(isLadder
      ? []
      : [
          { keys: 'x', does: 'Swap two entrants', run: () => void (dialog = 'swap') },
          { keys: 'shift+b', does: 'Bed mode', run: toBed },
        ]),
  ]);
</script>

{#each fights as { keys, does, run } (keys)}<Button {keys} onclick={run}>{does}</Button>{/each}
{#if next && canPlay(desk.view, next)}<Button variant="quiet" icon={Moon} onclick={toBed}>
    Bed mode
  </Button>{/if}
<Button variant="quiet" icon={Monitor} title="Show it in a second window, for the hall" onclick={display}>
  Display
</Button>
<Menu label="Print" icon={Printer} items={prints} />
<EventMenu {event} items={edits} />

{#if dialog === 'swap'}
  <SwapDialog {onclose} />
{:else if dialog === 'add'}
  <AddDialog standIn={false} {onclose} />
{:else if dialog === 'settings'}
  <SettingsDialog {onclose} />
{/if}
{#if desk.fighting}
  {const { done, total } = $derived(desk.fighting ?? { done: 1, total: 1 })}
  <Dialog title="Fighting {counted(total, boutNoun(event))}" onclose={desk.stopFighting}>
    <Progress label="Fought so far" fraction={done / total} oncancel={desk.stopFighting} />
    <p class="hint">If you cancel, the bouts that have been fought are kept.</p>
  </Dialog>
{/if}
