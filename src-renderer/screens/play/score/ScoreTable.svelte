<!-- @component A game of which only the score is kept: a panel for each player, and one pane beside them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { JsonObject } from '#shared/base/json';
  import type { Line } from '#shared/engine/log';
  import type { Answer } from '#shared/engine/prompts';
  import { isToldElsewhere, MOVE, type Move } from '#shared/tracker/scored/moves';
  import { sideToPlay, type State } from '#shared/tracker/scored/state';
  import { useGames } from '../../../parts/game-views';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import type { MenuItem } from '../../../ui/Menu.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import { useGame } from '../open-game.svelte';
  import Prompt from '../prompts/Prompt.svelte';
  import { sideSheets } from '../sheet/sheet-view';
  import AbilitiesPane from './AbilitiesPane.svelte';
  import ClocksDialog from './ClocksDialog.svelte';
  import { useMoves } from './moves.svelte';
  import Player from './Player.svelte';
  import TurnBar from './TurnBar.svelte';
  import UnitPane from './UnitPane.svelte';

  interface Props {
    standing: JsonObject;
    live: boolean;
    bed: boolean;
    oninspect: (unit: string) => void;
    /** The tracker's bar, with these controls in it and these items in its menu. */
    bar: Snippet<[controls: Snippet, items: MenuItem[]]>;
    /** The log, and beneath it the replay, the result or this prompt. */
    desk: Snippet<[prompt: Snippet, omits: (line: Line) => boolean]>;
  }

  let { standing, live, bed, oninspect, bar, desk }: Props = $props();
  const game = useGame();
  const { actions: dialogs } = useGames();
  const move = useMoves(() => live);
  const table = $derived({
    state: standing as unknown as State,
    setup: game.setupAt(standing),
  });
  const sheets = $derived(sideSheets(standing, table.setup));
  const prompt = $derived(live ? game.now.prompt : null);
  const acting = $derived(prompt !== null && prompt.id !== MOVE);
  const hasUnits = $derived(Object.keys(table.state.units).length > 0);

  let picked = $state<string | null>(null);
  const selected = $derived(
    picked !== null && picked in table.state.units && !game.hidden.includes(picked) ? picked : null,
  );
  let tab = $state<'abilities' | 'unit' | 'log'>('abilities');
  let wantsLog = $state(false);
  /** The log has the whole pane while there is something under it to read or answer. */
  const onlyLog = $derived(!prompt || acting || !hasUnits);
  const hasPane = $derived(!prompt || acting || wantsLog || (hasUnits && !bed));
  const phase = $derived(
    table.setup.sheet!.mission.phases.length > 0 && `${table.state.turn} ${table.state.phase}`,
  );
  $effect(() => {
    if (phase) tab = 'abilities';
  });

  function pick(unit: string): void {
    const option = prompt?.type === 'choice' ? prompt.options.find((each) => each.unit === unit) : undefined;
    if (option) game.act({ type: 'answer', answer: { type: 'option', id: option.id } });
    else if (onlyLog || !hasPane || game.hidden.includes(unit)) oninspect(unit);
    else [picked, tab] = [unit, 'unit'];
  }

  const actions = $derived(
    prompt?.type === 'choice' && !acting
      ? prompt.options.flatMap((option) => {
          const made = option.about as Move;
          return made.is === 'action' ? { id: made.action, label: game.words.option(prompt, option) } : [];
        })
      : [],
  );
  /** A marker is spotted before it attacks or is attacked. */
  const inSight = $derived.by(() => {
    const units = Object.entries(table.state.units).filter(([id]) => !game.hidden.includes(id));
    return { ...table, state: { ...table.state, units: Object.fromEntries(units) } };
  });
  let preparing = $state<string | null>(null);

  function begin(action: string, answers: Answer[] = []): void {
    if (move({ is: 'action', action })?.())
      answers.every((answer) => game.act({ type: 'answer', answer }, { joined: true }));
  }

  const open = (action: string): void => (dialogs[action] ? void (preparing = action) : begin(action));

  let settingClocks = $state(false);
  const ending = (label: string, made: Move): MenuItem[] => {
    const run = move(made);
    return run ? [{ label, run }] : [];
  };
  const items: MenuItem[] = $derived([
    ...(hasUnits && !bed
      ? []
      : [
          { label: wantsLog ? 'Hide the log' : 'Show the log', keys: 'l', run: () => (wantsLog = !wantsLog) },
        ]),
    ...(live ? [{ label: 'Set the clocks…', run: () => (settingClocks = true) }] : []),
    ...ending('Finish now, on points', { is: 'finish' }),
    ...sheets.flatMap(({ side, name }) => ending(`Give the victory to ${name}`, { is: 'victory', side })),
  ]);

  function goToCell(): void {
    const side = sideToPlay(table) ?? table.state.first;
    document.querySelector<HTMLElement>(`[data-now="${side}"]`)?.focus();
  }

  useKeys('Keeping score', () =>
    prompt && !acting
      ? [
          { keys: 's', does: 'Type this turn’s scores', run: goToCell },
          ...actions.slice(0, 1).map(({ id, label }) => ({ keys: 'a', does: label, run: () => open(id) })),
        ]
      : [],
  );
</script>

{#snippet controls()}
  {#each actions as { id, label }, index (id)}
    <Button keys={index === 0 ? 'a' : undefined} onclick={() => open(id)}>{label}</Button>
  {/each}
  <TurnBar {move} {live} {bed} />
{/snippet}

{#snippet asked()}
  {#if acting}
    <Prompt {bed}>
      <div>
        <Button small onclick={() => game.goTo({ after: game.play.game.at.after, inputs: [] })}>
          Cancel
        </Button>
      </div>
    </Prompt>
  {/if}
{/snippet}

{@render bar(controls, items)}
<div class={['board', { hasPane }]}>
  <div
    class={['players', { two: sheets.length === 2, roomy: !hasPane && !bed && sheets.length === 2 }]}
    style:--columns={sheets.length % 3 === 0 || sheets.length === 5 ? 3 : 2}
  >
    {#each sheets as sheet (sheet.side)}<Player
        {sheet}
        {table}
        {live}
        {move}
        {selected}
        onpick={pick}
      />{/each}
  </div>
  {#if hasPane}
    <aside aria-label="Details">
      {#if onlyLog}
        {@render desk(asked, isToldElsewhere)}
      {:else}
        <Tabs
          label="Details"
          tabs={[
            { id: 'abilities', label: 'Abilities' },
            { id: 'unit', label: 'Datasheet' },
            { id: 'log', label: 'Log' },
          ]}
          selected={tab}
          onselect={(id) => (tab = id)}
        >
          {#if tab === 'log'}
            {@render desk(asked, isToldElsewhere)}
          {:else}
            <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
            <div class="scroller" tabindex="0">
              {#if tab === 'abilities'}
                <AbilitiesPane {table} idle={!live} />
              {:else if selected}
                <UnitPane id={selected} {table} idle={!live} {move} {oninspect} />
              {:else}
                <p class="hint">Pick a unit to see its datasheet and its markers.</p>
              {/if}
            </div>
          {/if}
        </Tabs>
      {/if}
    </aside>
  {/if}
</div>
{#if settingClocks}<ClocksDialog onclose={() => (settingClocks = false)} />{/if}
{#if preparing !== null}
  {const action = $derived(preparing)}
  {#await dialogs[action]!() then { default: Preparation }}
    <Preparation
      table={inSight}
      unit={selected}
      begin={(answers) => begin(action, answers)}
      onclose={() => (preparing = null)}
    />
  {/await}
{/if}

<style>
  .board {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .hasPane {
    grid-template-columns: minmax(0, 1fr) clamp(16rem, 27%, 34rem);
  }

  .players {
    --least: max(min(100%, 22rem), 100% / var(--columns) - var(--space-2));
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(var(--least), 1fr));
    grid-auto-rows: minmax(min-content, 1fr);
    gap: var(--space-2);
    padding: var(--space-2);
    overflow: auto;
  }

  .roomy {
    --total: min(7em, 22vh);
    font-size: clamp(1rem, 1.72vw, 2.5rem);
  }

  aside {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border-left: 1px solid var(--line-strong);
    background: var(--paper-raised);
  }

  aside > :global([role='tablist']) {
    padding: 0 var(--space-3);
  }

  aside > :global([role='tabpanel']) {
    display: flex;
    flex-direction: column;
    padding-top: 0;
  }

  aside :global(.desk) {
    flex: 1;
    border-left: 0;
  }

  .scroller {
    position: relative;
    padding: var(--space-2) var(--space-3);
    overflow: auto;
    outline-offset: -0.125rem;
  }

  /* Two players' sheets grow with the window, to be read from across the table. */
  @media (width >= 105rem) and (height >= 56rem) {
    .hasPane .two {
      zoom: 1.3;
    }
  }

  @media (width >= 150rem) and (height >= 78rem) {
    .hasPane .two {
      zoom: 1.85;
    }
  }

  @media (width < 50rem) {
    .board {
      grid-row: 2 / 4;
    }

    .hasPane {
      grid-template: auto 30rem / minmax(0, 1fr);
    }
  }
</style>
