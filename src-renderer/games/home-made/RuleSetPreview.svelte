<script lang="ts">
  import { nameOf } from '#shared/base/names';
  import { faultsIn } from '#shared/games/home-made/faults';
  import { addRuleSet } from '#shared/games/home-made/in-library';
  import { contentsOf } from '#shared/games/home-made/phrases';
  import { useLibrary } from '../../library/library';
  import { useUndo } from '../../library/undo.svelte';
  import { rulesLink } from '../../navigation/links/rules';
  import { go } from '../../navigation/routes';
  import type { PreviewProps } from '../../parts/importing/preview';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';

  let { imported, notice, onback, onclose }: PreviewProps<'ruleSet'> = $props();
  const library = useLibrary();
  const undo = useUndo();
  const { definition } = $derived(imported);
  const faults = $derived(faultsIn(definition));

  function confirm(): void {
    const { change, id } = addRuleSet(definition, library);
    undo.offer(change, `Imported ${nameOf(definition)}.`);
    go(rulesLink(id));
    onclose();
  }
</script>

<Dialog title={nameOf(definition)} {onclose} onsubmit={confirm}>
  {@render notice()}
  <p>A home-made rule set{definition.author && ` by ${definition.author}`}: {contentsOf(definition)}.</p>
  {#if definition.blurb}<p class="hint" dir="auto">{definition.blurb}</p>{/if}
  {#if faults.length > 0}
    <Notice tone="problem">
      It comes in unchanged, with these to put right in the editor.
      <ul>
        {#each faults as { text }, index (index)}<li>{text}</li>{/each}
      </ul>
    </Notice>
  {/if}
  {#snippet actions()}
    <Button onclick={onback}>Back</Button>
    <Button variant="primary" type="submit">Import</Button>
  {/snippet}
</Dialog>
