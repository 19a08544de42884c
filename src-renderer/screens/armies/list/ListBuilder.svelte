<!-- @component An army of game data: what can be added, the list, and the selected unit or force. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { editList } from '#shared/armies/lists/edits';
  import { mendingOf } from '#shared/armies/lists/mending';
  import { linesOf, namesIn, outlineOf } from '#shared/armies/lists/outline';
  import { resolveList } from '#shared/armies/lists/resolve';
  import { InputError } from '#shared/base/input-error';
  import type { GameData } from '#shared/catalogues/entries/game-data';
  import type { Problem } from '#shared/catalogues/evaluation';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';
  import { go } from '../../../navigation/routes';
  import { useKeys } from '../../../ui/keys';
  import { useToasts } from '../../../ui/toasts.svelte';
  import type { ArmyProps } from '../army-props';
  import { provideBuilding, type Building } from './building';
  import Datasheet from './Datasheet.svelte';
  import ForceDialog from './ForceDialog.svelte';
  import Offers from './Offers.svelte';
  import Outline from './Outline.svelte';
  import Problems from './Problems.svelte';
  import Selected from './Selected.svelte';

  interface Props extends ArmyProps {
    game: GameData;
    /** The id of a choice, or that of the army's unit for it. */
    unitId: string | null;
  }

  let { game, unitId, ...whole }: Props = $props();
  const library = useLibrary();
  const toasts = useToasts();
  let offers = $state<Offers>();
  let listPane = $state<Outline>();
  let selected = $state<Selected>();
  let addingForce = $state(false);

  const { army } = $derived(whole);
  const { list, evaluation, points } = $derived(resolveList(game, army.list!.choices));
  const outline = $derived(outlineOf(evaluation.forces));
  const names = $derived(namesIn(outline));
  const lines = $derived(linesOf(outline));
  const wanted = $derived(army.units.find(({ id }) => id === unitId)?.choice?.id ?? unitId);
  const firstUnit = $derived(army.units.find(({ choice, setting }) => choice && !setting)?.choice!.id);
  const line = $derived(lines.find(({ id }) => id === (wanted ?? firstUnit)) ?? lines[0]);
  const lineId = $derived(line?.id);
  const section = $derived(
    outline.find(({ force }) => force === line || force.selections.some((unit) => unit === line)),
  );

  const select = (id: string | undefined): void => go(armyLink(army.id, id), { replace: true });

  const edit: Building['edit'] = (label, make, merge) => {
    try {
      const made = make(game, list);
      void library.apply(editList(army, game, 'id' in made ? made.list : made, label, library), { merge });
      if ('id' in made) select(made.id);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      toasts.warn(error.message);
    }
  };

  provideBuilding({
    get game() {
      return game;
    },
    get list() {
      return list;
    },
    get evaluation() {
      return evaluation;
    },
    get points() {
      return points;
    },
    get outline() {
      return outline;
    },
    get names() {
      return names;
    },
    edit,
    select,
  });

  async function goTo(problem: Problem): Promise<void> {
    const { id, option, add } = mendingOf(game, list, problem);
    if (id || add) select(id || lines[0]?.id);
    await tick();
    if (add && 'entryId' in problem.cause && offers?.show(problem.cause.entryId, problem.option)) return;
    if (id) selected?.show(problem, option);
    else if (add) addForce();
    else listPane?.focus();
  }

  const addForce = (): void => void (addingForce = true);

  useKeys('This screen', () => [
    { keys: 'Escape', does: 'Back to the list', run: () => listPane?.focus() },
    { keys: 'o', does: 'Go to the options', run: () => selected?.show() },
    { keys: 'shift+a', does: 'Add a force', run: addForce },
  ]);
</script>

<div class="panes">
  {#if section}<Offers bind:this={offers} {section} />{/if}
  <section class="list" aria-label="The list">
    <Outline
      bind:this={listPane}
      holdings={whole.holdings}
      {army}
      selected={lineId}
      onopen={() => selected?.show()}
      onaddforce={addForce}
    />
    <Problems ongo={goTo} />
  </section>
  {#if line && section}
    <Selected bind:this={selected} {line} {section}>
      <Datasheet {...whole} choiceId={lineId!} forceId={section.force.id} />
    </Selected>
  {/if}
</div>
{#if addingForce}<ForceDialog {army} onclose={() => (addingForce = false)} />{/if}

<style>
  .list {
    display: flex;
    flex: 0 0 clamp(17.5rem, 22%, 26rem);
    flex-direction: column;
    min-width: 0;
    border-inline: 1px solid var(--line);
  }

  /* Each pane is then laid out and painted by itself, and only when it changes. */
  @media (width >= 64rem) {
    .panes > :global(section) {
      contain: strict;
    }
  }
</style>
