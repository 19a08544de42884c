<script lang="ts">
  import { newCampaign } from '#shared/campaigns/edits';
  import { OPTIONAL_RULES, optionsFrom } from '#shared/campaigns/options';
  import { useLibrary } from '../../../library/library';
  import { campaignLink } from '../../../navigation/links/campaigns';
  import { go } from '../../../navigation/routes';
  import { freshSeed } from '../../../parts/start-game';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import RuleSettings from './RuleSettings.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const library = useLibrary();
  let name = $state('');
  let options = $state.raw(optionsFrom());

  function start(): void {
    const any = OPTIONAL_RULES.some(({ id }) => options[id]);
    const { id, change } = newCampaign(name, any ? options : null, freshSeed(), library);
    void library.apply(change);
    onclose();
    go(campaignLink(id));
  }
</script>

<Dialog title="New campaign" wide={options.experience} {onclose} onsubmit={start}>
  <label><strong>Name</strong> <input dir="auto" placeholder="Campaign" bind:value={name} /></label>
  <RuleSettings bind:options />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit">Start the campaign</Button>
  {/snippet}
</Dialog>

<style>
  label {
    display: grid;
    gap: var(--space-1);
  }
</style>
