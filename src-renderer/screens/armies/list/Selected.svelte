<!-- @component The selected unit or force: its name, its options and its datasheet. It stays as the selection moves. -->
<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Star from '@lucide/svelte/icons/star';
  import { tick, type Snippet } from 'svelte';
  import { isFavourite, toggleFavourite } from '#shared/armies/lists/favourites';
  import { called, choicesInWords, showCost, type Section } from '#shared/armies/lists/outline';
  import { choiceIn, label } from '#shared/catalogues/edits';
  import type { Force, Problem, Selection } from '#shared/catalogues/evaluation';
  import type { Labels } from '#shared/catalogues/list';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import TextField from '../../../ui/fields/TextField.svelte';
  import { draftsBelongTo } from '../../../ui/fields/use-draft.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu from '../../../ui/Menu.svelte';
  import { actionsOn } from './actions';
  import Attachments from './Attachments.svelte';
  import { useBuilding } from './building';
  import ForceOptions from './ForceOptions.svelte';
  import Options from './Options.svelte';

  let { line, section, children }: { line: Force | Selection; section: Section; children: Snippet } =
    $props();
  const id = $props.id();
  const library = useLibrary();
  const building = useBuilding();
  let options = $state() as HTMLElement;
  let sheet = $state() as HTMLElement;

  const { id: lineId, entry } = $derived(line);
  draftsBelongTo(() => lineId);
  /** The id of the line for which a note has been asked. */
  let noting = $state('');

  const { points } = $derived(building);
  const unit = $derived('roles' in line ? undefined : line);
  const cost = $derived(line.total[points?.id ?? ''] ?? 0);
  const favourite = $derived(
    unit && {
      gameId: building.game.system.id,
      catalogueId: section.force.catalogue.id,
      name: called(unit),
      summary: choicesInWords(unit),
      choice: choiceIn(building.game, building.list, unit.id),
    },
  );
  const kept = $derived(!!favourite && isFavourite(library, favourite));
  const keep = (): void => void (favourite && library.apply(toggleFavourite(library, favourite)));

  function relabel(what: string, labels: Labels): void {
    building.edit(`${what} ${called(line)}`, (game, list) => label(game, list, line.id, labels));
  }

  async function typeIn(field: 'name' | 'notes'): Promise<void> {
    if (field === 'notes') noting = lineId;
    await tick();
    const box = document.getElementById(`${id}-${field}`) as HTMLInputElement;
    box.focus();
    if (field === 'name') box.select();
  }

  function marked(key: 'problem' | 'option', text: string | undefined): HTMLElement | undefined {
    return [...options.querySelectorAll<HTMLElement>(`[data-${key}]`)].find(
      ({ dataset }) => dataset[key] === text,
    );
  }

  /** Gives the focus to the option of that name, or the one that has that problem, or else the first. */
  export function show(problem?: Problem, option?: string): void {
    const notice = marked('problem', problem?.text);
    const place = marked('option', option) ?? notice?.parentElement ?? options;
    for (let fold = place.closest('details'); fold; fold = fold.parentElement!.closest('details'))
      fold.open = true;
    const shown = [...place.querySelectorAll<HTMLElement>('input, summary, .button')].filter((each) =>
      each.checkVisibility(),
    );
    const first = shown.find((each) => each.matches('input')) ?? shown[0] ?? sheet;
    // Space should do what is wanted: tick another of too few, or untick one of too many.
    const lacking = problem?.cause.kind === 'tooFew';
    const likeliest = first.matches('[type=radio]')
      ? `[name="${first.getAttribute('name')}"]:checked`
      : problem && first.matches('[type=checkbox]') && (lacking ? 'input:not(:checked)' : ':checked');
    (shown.find((each) => likeliest && each.matches(likeliest)) ?? first).focus();
    notice?.scrollIntoView({ block: 'nearest' });
  }

  const actions = $derived([
    { label: 'Rename', icon: Pencil, keys: 'r', run: () => typeIn('name') },
    { label: 'Write a note', icon: NotebookPen, keys: 'n', run: () => typeIn('notes') },
    ...actionsOn(building, line.id),
  ]);

  useKeys('This screen', () => [
    ...actions.map(({ label, keys, run }) => ({ keys, does: label, run })),
    { keys: 'v', does: 'Go to the datasheet', run: () => sheet.focus() },
    ...(unit
      ? [{ keys: 's', does: 'Keep as a favourite, or remove it from the favourites', run: keep }]
      : []),
  ]);
</script>

<section class="selected" aria-label={unit ? 'Unit' : 'Force'}>
  <header>
    <TextField
      id="{id}-name"
      whole
      aria-label="Name of the {unit ? 'unit' : 'force'}"
      spellcheck="false"
      value={called(line)}
      placeholder={line.name}
      onchange={(name) => relabel('Rename', { customName: name.trim() === line.name ? '' : name })}
    />
    {#if cost}<p class="figures"><strong>{showCost(cost, points!.name)}</strong></p>{/if}
    {#if unit}
      <Button variant="quiet" icon={Star} label="Keep as a favourite" aria-pressed={kept} onclick={keep} />
    {/if}
    {#each actions.filter(({ keys }) => keys === 'd' || keys === 'Delete') as { label, icon, run } (label)}
      <Button variant="quiet" {icon} {label} onclick={run} />
    {/each}
    <Menu label="More for {called(line)}" items={actions} />
  </header>
  <!-- Another unit of the same kind keeps the controls, with their folds and how far they are scrolled. -->
  <div class="body">
    {#key entry}
      <div bind:this={options} class="options">
        {#if line.customName}<p class="hint" dir="auto">{line.name}</p>{/if}
        {#if noting === lineId || line.notes}
          <TextField
            id="{id}-notes"
            whole
            rows={2}
            aria-label="Note"
            placeholder="A note, which is printed on its card"
            value={line.notes ?? ''}
            onchange={(notes) => relabel('Annotate', { notes })}
          />
        {/if}
        {#if unit}<Attachments selection={unit} /><Options selection={unit} whole />{:else}<ForceOptions
            {section}
          />{/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
      <div bind:this={sheet} class="stack datasheet" role="group" aria-label="Datasheet" tabindex="0">
        {@render children()}
      </div>
    {/key}
  </div>
</section>

<style>
  .selected {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    container-type: inline-size;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    padding: var(--space-1) var(--space-5) var(--space-1) var(--space-4);
    border-bottom: 1px solid var(--line);
  }

  header > :global(input) {
    flex: 1 1 8rem;
    width: 8rem;
    padding: 0 var(--space-1);
    border-color: transparent;
    background: none;
    font: 700 var(--text-xl) / 1.3 var(--font-heading);
    font-variant-numeric: lining-nums;
    text-overflow: ellipsis;
  }

  header > :global(input:is(:hover, :focus)) {
    border-color: var(--line-strong);
    background: var(--paper-raised);
  }

  header p {
    margin-inline: var(--space-3);
  }

  header strong {
    font-size: var(--text-lg);
  }

  header :global([aria-pressed='true'] svg) {
    fill: var(--brass);
  }

  .body {
    display: grid;
    flex: 1;
    grid-template: fit-content(50%) minmax(0, 1fr) / 100%;
    min-height: 0;
  }

  .options,
  .datasheet {
    position: relative;
    padding: var(--space-2) var(--space-5) var(--space-4) 1.25rem;
    overflow: auto;
    outline-offset: -0.25rem;
    scroll-padding-block: var(--space-2);
  }

  .options {
    --control: 1.625rem;
    --text-lg: var(--text-md);
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  @container (width > 42rem) {
    .body {
      grid-template: 100% / minmax(0, 1fr) minmax(0, 1fr);
    }

    .options {
      padding-inline: var(--space-3);
      border: 0;
    }

    .datasheet {
      padding-left: var(--space-1);
    }
  }

  @media (width >= 64rem) {
    @container (width > 42rem) {
      .options,
      .datasheet {
        contain: strict;
      }
    }
  }

  /* The panes are one beneath another, and the page scrolls. */
  @media (width < 64rem) {
    .body {
      grid-template-rows: none;
    }
  }
</style>
