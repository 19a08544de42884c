<!-- @component Says that edits cannot be saved. It is modal, so that nothing behind it can take one. -->
<script lang="ts">
  import { go, href } from '../navigation/routes';
  import Button from '../ui/Button.svelte';
  import { modal } from '../ui/modal';

  let { is, why }: { is: 'host-lost' | 'stopped'; why: string } = $props();
  const id = $props.id();
  /** A library that has stopped can still be read. It refuses each edit itself. */
  let browsing = $state(false);

  function showBackups(): void {
    browsing = true;
    go(href('settings/backups'));
  }
</script>

{#snippet words()}
  <div class="words">
    <h2 {id}>{is === 'host-lost' ? 'Sandtable is not answering' : 'Sandtable has stopped saving'}</h2>
    <p id="{id}-why">{why}</p>
  </div>
{/snippet}

{#if browsing}
  <section class="banner" aria-labelledby={id}>
    {@render words()}<Button onclick={showBackups}>See the backups</Button>
  </section>
{:else}
  <dialog
    class="banner"
    role="alertdialog"
    closedby="none"
    aria-labelledby={id}
    aria-describedby="{id}-why"
    {@attach modal}
  >
    {@render words()}
    {#if is === 'stopped'}
      <div class="stack">
        <Button variant="primary" onclick={showBackups}>See the backups</Button>
        <Button onclick={() => (browsing = true)}>Read without editing</Button>
      </div>
    {/if}
  </dialog>
{/if}

<style>
  .banner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-5);
    width: 100%;
    max-width: none;
    margin: 0;
    padding: var(--space-4) var(--space-5);
    border: 0;
    border-bottom: 0.1875rem solid var(--danger);
    border-radius: 0;
    background: var(--danger-wash);
  }

  .words {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--danger);
  }
</style>
