<script lang="ts">
  import { nameOf } from '#shared/library/names';
  import { faultsIn } from '#shared/rules/home-made/faults';
  import { addRuleSet } from '#shared/rules/home-made/in-library';
  import { contentsOf } from '#shared/rules/home-made/phrases';
  import { useLibrary } from '../library/library';
  import { rulesLink } from '../rules/links';
  import { go } from '../shell/routes';
  import { useUndo } from '../shell/undo.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { PreviewProps } from './previews';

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
