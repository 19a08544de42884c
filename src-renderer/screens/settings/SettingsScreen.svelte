<script lang="ts">
  import type { About } from '#shared/app/api/host';
  import type { BackupStatus } from '#shared/backups/api';
  import { call } from '../../library/call';
  import type { Route } from '../../navigation/routes';
  import Page from '../../ui/Page.svelte';
  import AboutApp from './AboutApp.svelte';
  import Backups from './Backups.svelte';
  import Games from './Games.svelte';
  import LibraryFile from './LibraryFile.svelte';
  import LibraryFolder from './LibraryFolder.svelte';
  import Preferences from './Preferences.svelte';
  import Samples from './Samples.svelte';

  let { route }: { route: Route } = $props();
  let about = $state<About>();
  void call('app/about', {}).then((answer) => (about = answer));
  let status = $state.raw<BackupStatus>();
  /** Until the backups are listed, the sections below them are not where they will be. */
  const laidOut = $derived(!!about && !!status);
  $effect(() => {
    if (laidOut) document.getElementById(`settings-${route.path[0]}`)?.scrollIntoView();
  });
</script>

<Page title="Settings">
  <div>
    <Preferences />
    <Games />
    <LibraryFolder {about} />
    <Backups bind:status />
    <LibraryFile />
    <Samples />
    <AboutApp version={about?.version} />
  </div>
</Page>

<style>
  div {
    max-width: 68rem;
    margin-top: calc(-1 * var(--space-4));
  }
</style>
