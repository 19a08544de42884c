<!-- @component Where the game has got to, and the tools that work at any prompt. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Dices from '@lucide/svelte/icons/dices';
  import History from '@lucide/svelte/icons/history';
  import MapIcon from '@lucide/svelte/icons/map';
  import Moon from '@lucide/svelte/icons/moon';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Swords from '@lucide/svelte/icons/swords';
  import Tv from '@lucide/svelte/icons/tv';
  import type { Snippet } from 'svelte';
  import type { JsonObject } from '#shared/base/json';
  import { totalsIn } from '#shared/engine/sheet/totals';
  import { boutOfGame } from '#shared/events/follow';
  import { useLibrary } from '../../library/library';
  import { openDisplay } from '../../navigation/display';
  import { eventLink } from '../../navigation/links/events';
  import { go, href } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { useKeys } from '../../ui/keys';
  import Menu, { type MenuItem } from '../../ui/Menu.svelte';
  import HistoryDialog from './log/HistoryDialog.svelte';
  import { useGame } from './open-game.svelte';
  import { SOLO_KEYS } from './solo/keys';
  import SoloDialog from './solo/SoloDialog.svelte';
  import CorrectDialog from './umpire/CorrectDialog.svelte';
  import ReinforceDialog from './umpire/ReinforceDialog.svelte';

  interface Props {
    standing: JsonObject;
    bed: boolean;
    replayed: number | null;
    oninspect: (unit: string) => void;
    /** A scored game's own, which leave room for only the icons of the usual tools. */
    controls?: Snippet;
    items?: MenuItem[];
  }

  let {
    standing,
    bed = $bindable(),
    replayed = $bindable(),
    oninspect,
    controls,
    items = [],
  }: Props = $props();
  const game = useGame();
  const held = boutOfGame(game.play.game.id, useLibrary());
  const back = held
    ? { href: eventLink(held.event.id, { bout: held.bout }), label: 'To its event' }
    : { href: href('play'), label: 'All games' };
  const { rules } = game;
  const { setup } = game.play.opening;
  let dialog = $state<
    'correct' | 'history' | 'tray' | 'solo' | 'reinforce' | 'sheet' | 'briefing' | 'note' | null
  >(null);
  const onclose = (): void => void (dialog = null);

  const idle = $derived(replayed !== null || game.now.result !== null);
  const view = $derived(rules.game.view?.(standing, game.setupAt(standing)));
  const clock = $derived.by(() => {
    if (view) return view.clock.join(' · ');
    if (replayed !== null) return 'Replay';
    return game.now.result ? 'Finished' : rules.game.title(game.now.before, game.now.setup);
  });
  const particulars = $derived(
    [game.play.game.occasion, rules.name, setup.houseRules, setup.scenario.objective]
      .filter(Boolean)
      .join(' · '),
  );
  const firstUnit = $derived(game.now.setup.sides.flatMap(({ units }) => units)[0]?.id);

  const totals = $derived(controls ? null : totalsIn(standing, setup));
  const display: MenuItem[] = setup.sheet
    ? [
        {
          label: 'Show on a second screen',
          icon: Tv,
          keys: 'shift+t',
          run: () => openDisplay(`play/${game.play.game.id}`),
        },
      ]
    : [];

  const shown: MenuItem[] = $derived([
    ...(totals
      ? [
          {
            label: `Score sheet: ${totals.join(' to ')}`,
            icon: ClipboardList,
            keys: 'shift+s',
            run: () => (dialog = 'sheet'),
          },
        ]
      : []),
    ...(setup.scenario.script
      ? [{ label: 'Briefing', icon: MapIcon, keys: 'shift+q', run: () => (dialog = 'briefing') }]
      : []),
    ...(controls ? display : []),
    { label: 'Correct', icon: Pencil, keys: 'shift+c', disabled: idle, run: () => (dialog = 'correct') },
    {
      label: 'History',
      icon: History,
      keys: 'shift+h',
      disabled: replayed !== null,
      run: () => (dialog = 'history'),
    },
    { label: 'Dice tray', icon: Dices, keys: 'shift+d', run: () => (dialog = 'tray') },
    { label: 'Solo', icon: Swords, keys: 'shift+o', run: () => (dialog = 'solo') },
    { label: bed ? 'Leave bed mode' : 'Bed mode', icon: Moon, keys: 'shift+b', run: () => (bed = !bed) },
  ]);
  const more: MenuItem[] = $derived([
    ...items,
    ...(controls ? [] : display),
    ...(view && firstUnit
      ? [{ label: 'Cards, markers and notes', keys: 'shift+m', run: () => oninspect(firstUnit) }]
      : []),
    ...(rules.game.reinforce
      ? [{ label: 'Reinforcements', keys: 'shift+r', disabled: idle, run: () => (dialog = 'reinforce') }]
      : []),
    { label: 'Replay from the start', keys: 'shift+p', run: () => (replayed = 0) },
    { label: 'Add a note or photo to the report', keys: 'shift+j', run: () => (dialog = 'note') },
    { label: 'Battle report', run: () => go(href(`play/${game.play.game.id}/report`)) },
    { label: 'Print', run: () => go(href('print', { game: game.play.game.id })) },
    ...(controls ? [] : [{ label: 'Read the rules', run: () => go(href(`rules/${rules.id}`)) }]),
  ]);

  useKeys('In Dice and solo play', () => SOLO_KEYS);
  useKeys('In a game', () => [
    ...[...shown, ...more].flatMap(({ label, keys, disabled, run }) =>
      keys && !disabled ? [{ keys, does: label, run }] : [],
    ),
    ...(bed ? [{ keys: 'Escape', does: 'Leave bed mode', run: () => void (bed = false) }] : []),
  ]);
</script>

<header class="row">
  {#if !bed}<Button variant="quiet" icon={ChevronLeft} {...back} />{/if}
  <h1 class={['truncate', { yielding: controls }]}>{clock}</h1>
  {#if controls}{@render controls()}{:else}<p class="truncate" title={particulars}>
      <span>{particulars}</span>
    </p>{/if}
  {#each bed ? shown.slice(-1) : shown as { label, icon, disabled, run }, index (index)}
    {#if controls}
      <Button variant="quiet" small {icon} {disabled} {label} onclick={run} />
    {:else}
      <Button variant="quiet" small {icon} {disabled} onclick={run}>{label}</Button>
    {/if}
  {/each}
  {#if !bed}<Menu label="More for this game" items={more} />{/if}
</header>

{#if dialog === 'correct'}<CorrectDialog {onclose} />{/if}
{#if dialog === 'history'}<HistoryDialog {onclose} />{/if}
{#if dialog === 'briefing'}
  {#await import('./scenarios/BriefingDialog.svelte') then { default: BriefingDialog }}
    <BriefingDialog {onclose} />
  {/await}
{/if}
{#if dialog === 'sheet'}
  {#await import('./sheet/SheetDialog.svelte') then { default: SheetDialog }}
    <SheetDialog {standing} live={replayed === null} {onclose} />
  {/await}
{/if}
{#if dialog === 'note'}
  {#await import('./report/NoteDialog.svelte') then { default: NoteDialog }}
    <NoteDialog game={game.play.game} {onclose} />
  {/await}
{/if}
{#if dialog === 'tray' || dialog === 'solo'}
  <SoloDialog dice={dialog === 'tray'} {idle} {onclose} />
{/if}
{#if dialog === 'reinforce'}<ReinforceDialog {onclose} />{/if}

<style>
  header {
    grid-column: 1 / -1;
    padding: var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line-strong);
  }

  h1 {
    max-width: max(45%, 16rem);
    font-size: var(--text-xl);
    font-variant-numeric: lining-nums;
    line-height: 1.4;
  }

  .yielding {
    flex: 1 1 12rem;
    max-width: none;
  }

  p {
    flex: 1 1 0;
    margin-left: var(--space-2);
    color: var(--ink-soft);
    font: italic var(--text-lg) var(--font-heading);
    container-type: inline-size;
  }

  /* A word and a half of it would say nothing. */
  @container (width < 12rem) {
    p span {
      display: none;
    }
  }
</style>
