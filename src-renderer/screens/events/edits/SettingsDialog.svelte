<script lang="ts">
  import { changeSettings, type Settings } from '#shared/events/settings';
  import { useDesk } from '../desk.svelte';
  import SettingsFields from '../setup/SettingsFields.svelte';
  import ChangeDialog from './ChangeDialog.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const desk = useDesk();
  const { event, rules } = $derived(desk.view);
  let changed = $state.raw<Partial<Settings>>({});
  const settings = $derived({ ...event, ...changed });

  function propose(): void {
    const chosen = changed;
    desk.proposal = (view) => changeSettings(view, { ...view.event, ...chosen });
  }
</script>

<ChangeDialog
  title="The event’s settings"
  verb="Change them…"
  make={(view) => changeSettings(view, settings)}
  onconfirm={propose}
  {onclose}
>
  <SettingsFields
    format={event.format}
    count={event.entrants.length}
    usualGame={rules.name}
    {settings}
    underWay
    onchange={(more) => (changed = { ...changed, ...more })}
  />
</ChangeDialog>
