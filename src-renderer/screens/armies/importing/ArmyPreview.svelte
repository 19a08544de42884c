<script lang="ts">
  import { importArmy } from '#shared/armies/file/file';
  import { reviewArmyFile } from '#shared/armies/file/read';
  import { pointsOf } from '#shared/armies/review';
  import { treeBytes } from '#shared/armies/rosters/reading/tree';
  import { nameOf } from '#shared/base/names';
  import { useImporting } from './use-importing';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { armyLink } from '../../../navigation/links/armies';
  import { go } from '../../../navigation/routes';
  import type { PreviewProps } from '../../../parts/importing/preview';
  import Warnings from '../../../parts/importing/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import TextTable from '../../../ui/TextTable.svelte';

  let { imported, notice, onback, onclose }: PreviewProps<'army'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const MOST_SHOWN = 200;

  const { file, warnings } = $derived(imported);
  const review = $derived(reviewArmyFile(file, library));
  const { rules } = $derived(review);
  const faults = $derived(review.findings.filter(({ level }) => level === 'illegal'));
  const rows = $derived(
    review.units
      .slice(0, MOST_SHOWN)
      .map((each) => [
        nameOf(each.unit),
        each.unit.members.map((member) => `${member.count} × ${nameOf(member)}`).join(', '),
        pointsOf(each),
      ]),
  );

  async function confirm(): Promise<void> {
    const tree = file.tree && (await library.keep(treeBytes(file.tree), 'json'));
    const { change, id } = importArmy(file, library, tree);
    undo.offer(change, `Imported ${nameOf(file)}.`);
    go(armyLink(id));
    onclose();
  }

  const submit = useImporting(confirm);
</script>

<Dialog title={nameOf(file)} wide {onclose} onsubmit={submit}>
  {@render notice()}
  <p>
    {[file.game || rules.name, review.size, pointsOf(review)].filter(Boolean).join(', ')}.
    {#if file.definition}Its home-made rule set comes with it, unless you have the same already.{/if}
    {#if file.houseRules}Its house rules, <strong>{nameOf(file.houseRules)}</strong>, come with it.{/if}
  </p>
  <Warnings {warnings} />
  {#if faults.length > 0}
    <Notice tone="problem">
      It is illegal, and comes in unchanged, with a flag.
      <ul>
        {#each faults.slice(0, MOST_SHOWN) as { text }, index (index)}<li>{text}</li>{/each}
        {#if faults.length > MOST_SHOWN}<li>And {faults.length - MOST_SHOWN} more faults.</li>{/if}
      </ul>
    </Notice>
  {/if}
  {#if rows.length > 0}<TextTable head={['Name', 'Profiles', '']} {rows} />{/if}
  {#if review.units.length > MOST_SHOWN}<p class="hint">And {review.units.length - MOST_SHOWN} more.</p>{/if}
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">Import the {rules.nouns.army[0]}</Button>
  {/snippet}
</Dialog>
