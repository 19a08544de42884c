<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Section from './Section.svelte';

  let { version = '' }: { version?: string } = $props();
  let licences = $state<string | null>(null);

  async function showLicences(): Promise<void> {
    const response = await fetch('/licences.txt');
    licences = response.ok ? await response.text() : 'The list is made when the app is built.';
  }
</script>

<Section name="about" title="Sandtable {version}">
  <p>
    It has no account, and never uses the network. The games are their authors’, who are credited under Rules.
  </p>
  <div><Button onclick={showLicences}>Third-party licences</Button></div>
</Section>

{#if licences !== null}
  <Dialog title="Third-party licences" wide onclose={() => (licences = null)}><pre>{licences}</pre></Dialog>
{/if}

<style>
  pre {
    margin: 0;
    font-size: var(--text-xs);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
