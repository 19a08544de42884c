<script lang="ts">
  import { same } from '#shared/base/json';
  import { addDeed } from '#shared/campaigns/edits';
  import { optionsOf } from '#shared/campaigns/options';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { useCampaign } from './open-campaign.svelte';
  import RuleSettings from './RuleSettings.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const library = useLibrary();
  const open = useCampaign();
  let options = $state.raw(optionsOf(open.campaign));
  let back = $state(false);

  function save(): void {
    const deed = { type: 'rules', values: options, throughout: back || open.fights.length === 0 } as const;
    if (back || !same(options, optionsOf(open.campaign)))
      void library.apply(addDeed(open.campaign, 'Change the optional rules', deed, library));
    onclose();
  }
</script>

<Dialog title="Optional rules" wide {onclose} onsubmit={save}>
  <RuleSettings bind:options />
  {#if open.fights.length > 0}
    <div class="back">
      <label class="row">
        <input type="checkbox" bind:checked={back} /> Apply them to the results so far as well
      </label>
      <p class="hint">Either way, earlier games stay as they were played.</p>
    </div>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Use these rules</Button>
  {/snippet}
</Dialog>

<style>
  .back {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line-strong);
  }
</style>
