<!-- @component Real figures or the virtual table; and for the table, who plays, its terrain and the deployment. -->
<script lang="ts">
  import Trees from '@lucide/svelte/icons/trees';
  import { untrack } from 'svelte';
  import { same } from '#shared/base/json';
  import {
    deploysItself,
    PLAYERS,
    type Player,
    type TableSetting,
  } from '#shared/games/skirmash/table/setting';
  import { lineUp } from '#shared/rules/line-up';
  import { openBoard, scriptOf } from '#shared/scenarios/script';
  import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
  import { useLibrary } from '../../../library/library';
  import type { VirtualSetupProps } from '../../../parts/game-views';
  import { draftOf } from '../../../parts/table/editor/draft.svelte';
  import Ground from '../../../parts/table/Ground.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import { describePlayer } from '../players';
  import { againstABot, TABLE_CHOICES } from './choices';
  import { legalPlaces, type Arrangement } from './deploying.svelte';
  import Overflow from './Overflow.svelte';
  import Preparation from './Preparation.svelte';

  let { rules, setup, query, form, added = $bindable(), onstart }: VirtualSetupProps = $props();
  const library = useLibrary();
  const id = $props.id();
  const last = library.setting(TABLE_CHOICES);
  let choices = $state.raw(untrack(() => (query.get('table') === 'bot' ? againstABot(last) : last)));
  let preparing = $state(false);

  const script = $derived(scriptOf(setup));
  const mapJson = $derived(script && JSON.stringify(script.map));
  const draft = $derived(
    draftOf<Arrangement>({ board: mapJson ? JSON.parse(mapJson) : SAMPLE_LAYOUTS[0]!.board, places: {} }),
  );
  const { board } = $derived(draft.value);
  const lined = $derived(lineUp(rules, setup));
  /** Without the figures of a bot that will deploy them itself. */
  const placed = $derived({
    ...lined,
    sides: lined.sides.map((force, side) =>
      deploysItself(setup, choices.players[side]!) ? { ...force, units: [] } : force,
    ),
  });
  const layout = $derived(
    script ?? [...library.all('layout'), ...SAMPLE_LAYOUTS].find((each) => same(each.board, board)),
  );

  $effect(() => {
    const table: TableSetting = { board, places: legalPlaces(placed, draft.value), players: choices.players };
    added = choices.virtual ? { table } : {};
  });

  function choose(changes: Partial<typeof choices>): void {
    choices = { ...choices, ...changes };
    library.remember(TABLE_CHOICES, choices);
  }

  function seat(side: number, player: string): void {
    choose({ players: choices.players.with(side, player as Player) as [Player, Player] });
  }

  useKeys('Setting up', () =>
    choices.virtual && !preparing
      ? [{ keys: 'shift+t', does: 'Lay out terrain and deploy', run: () => (preparing = true) }]
      : [],
  );
</script>

{#snippet chosen()}
  <div class="row where">
    <div class="row" role="radiogroup" aria-labelledby={id}>
      <strong {id}>Play with</strong>
      {#each ['Real figures', 'The virtual table'] as name, index (name)}
        <label class="row">
          <input
            type="radio"
            name={id}
            checked={choices.virtual === (index === 1)}
            onchange={() => choose({ virtual: index === 1 })}
          />
          {name}
        </label>
      {/each}
    </div>
    {#if !choices.virtual}<span class="hint">On the virtual table, a bot can take either side.</span>{/if}
  </div>
  {#if choices.virtual}
    <div class="panel virtual">
      <div class="plan"><Ground board={openBoard(setup, board)} /></div>
      <div class="stack">
        <h2 class="truncate" dir="auto">{layout?.name ?? 'A table of your own'}</h2>
        <div>
          <Button icon={Trees} keys="shift+t" onclick={() => (preparing = true)}>
            {script ? 'Deployment' : 'Terrain and deployment'}
          </Button>
        </div>
      </div>
      {#each choices.players as player, side (side)}
        <div class="stack player">
          <label class="truncate" for="{id}-{side}"><bdi>{lined.sides[side]!.name}</bdi> is played by</label>
          <select id="{id}-{side}" value={player} onchange={(event) => seat(side, event.currentTarget.value)}>
            {#each PLAYERS as value (value)}<option {value}>{describePlayer(value).name}</option>{/each}
          </select>
          <p class="hint">{describePlayer(player).blurb}</p>
        </div>
      {/each}
    </div>
    <Overflow setup={lined} arrangement={draft.value} />
  {/if}
{/snippet}

{#if preparing}
  <Preparation {draft} setup={placed} {onstart} onclose={() => (preparing = false)} />
{:else}
  {@render form(chosen)}
{/if}

<style>
  .where,
  [role='radiogroup'] {
    column-gap: var(--space-4);
  }

  .virtual {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    padding: var(--space-3);
  }

  .plan {
    width: 6.5rem;
    height: 6.5rem;
    border: 0.1875rem solid light-dark(#6a4a2e, #3a2a1b);
  }

  .stack {
    gap: var(--space-1);
    min-width: 0;
    max-width: 20rem;
  }

  .player {
    flex: 1 1 11rem;
  }

  .player label {
    font-weight: 600;
  }
</style>
