<!-- @component The roster that an army came from: its forces and totals, its system's rule set, and its file. -->
<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import { armiesOfGame, ruleSetsOpenTo } from '#shared/armies/rosters/games';
  import { forceName, type RosterOrigin } from '#shared/armies/rosters/origin';
  import { counted } from '#shared/base/counted';
  import { showNumber } from '#shared/base/locale';
  import { nameOf } from '#shared/base/names';
  import { fileStem } from '#shared/files/file-name';
  import { ANY_GAME_ID, isHomeMade } from '#shared/rules/games';
  import { useLibrary } from '../../../library/library';
  import { useShell } from '../../../navigation/importing';
  import { editorLink } from '../../../navigation/links/rules';
  import { go } from '../../../navigation/routes';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { download } from '../../../ui/download';
  import TextTable from '../../../ui/TextTable.svelte';
  import { useToasts } from '../../../ui/toasts.svelte';

  let { army, roster, onclose }: { army: Army; roster: RosterOrigin; onclose: () => void } = $props();
  const library = useLibrary();
  const shell = useShell();
  const toasts = useToasts();

  const system = $derived(army.game ?? '');
  const present = $derived(library.games.find(library, army.ruleSet));
  const choices = $derived([
    ...new Set([library.games.find(library, ANY_GAME_ID), ...ruleSetsOpenTo(system, library), present]),
  ]);
  const fellows = $derived(counted(armiesOfGame(system, library).length, ['army', 'armies']));
  const rows = $derived(
    roster.costs.map(({ name, declared, counted, limit }) => [
      name,
      ...[declared, counted, limit].map((total) => (total === null ? '–' : showNumber(total))),
    ]),
  );

  function makeRuleSet(): void {
    void library.apply(library.games.assign(system, null, library));
    go(editorLink(library.get('army', army.id)!.ruleSet));
  }

  async function saveOriginal(): Promise<void> {
    const file = await library.readFile(roster.original).catch(() => null);
    if (file)
      download(
        `${fileStem(roster.name)}.${roster.original.split('.')[1]!.replace('owb', 'owb.json')}`,
        file.slice(0, file.size, 'application/octet-stream'),
      );
    else
      toasts.warn(
        'The library has lost the original file. Import the roster again, or restore a backup from a second folder.',
      );
  }

  function importNewer(): void {
    shell.startImport({ army });
    onclose();
  }
</script>

<Dialog title={nameOf(roster)} wide {onclose} onsubmit={onclose}>
  <ul class="bare-list" aria-label="Forces">
    {#each roster.forces as force, index (index)}
      <li dir="auto" style:padding-inline-start="{force.depth * 1.5}rem">{forceName(force)}</li>
    {/each}
  </ul>
  {#if rows.length > 0}<TextTable head={['Cost', 'Stated', 'Its parts add up to', 'Limit']} {rows} />{/if}
  {#if roster.notes}<p class="notes" dir="auto"><strong>Notes</strong> {roster.notes}</p>{/if}
  {#if system}<div class="row">
      <label class="row">
        <strong>Rule set for {system}</strong>
        <select
          value={army.ruleSet}
          onchange={(event) =>
            library.apply(library.games.assign(system, event.currentTarget.value, library))}
        >
          {#each choices as choice (choice.id)}<option value={choice.id}>{nameOf(choice)}</option>{/each}
        </select>
      </label>
      {#if !isHomeMade(army.ruleSet)}<Button onclick={makeRuleSet}>Make one for it</Button>{/if}
    </div>
    <p class="hint">
      It sets the phases, counters and attacks for your {fellows} of this system, and for those that you import
      later.
    </p>{:else}<p class="hint">
      The list does not say which game it is for. To give it a rule set, first name its game under “Name,
      colour and notes”.
    </p>{/if}
  {#snippet actions()}
    <Button onclick={saveOriginal}>Save the original file</Button>
    <Button onclick={importNewer}>Import a newer copy…</Button>
    <Button variant="primary" type="submit">Done</Button>
  {/snippet}
</Dialog>

<style>
  .notes {
    white-space: pre-line;
  }
</style>
