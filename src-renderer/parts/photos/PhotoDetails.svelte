<!-- @component A photo's caption and date. Mount it afresh for each photo. -->
<script lang="ts">
  import { InputError } from '#shared/base/input-error';
  import { quote } from '#shared/base/words';
  import type { Photo } from '#shared/collection/entry';
  import { dayTaken, showTaken } from '#shared/collection/photos/dates';
  import { readTypedDate } from '#shared/files/sheets/dates';
  import TextField from '../../ui/fields/TextField.svelte';

  let { photo, onchange }: { photo: Photo; onchange: (photo: Photo, label: string) => void } = $props();
  const id = $props.id();

  function setCaption(text: string): void {
    onchange({ ...photo, caption: text.trim() || undefined }, 'Caption a photo');
  }

  function setDate(text: string): void {
    const taken = text.trim() ? readTypedDate(text.trim()) : undefined;
    if (taken === null)
      throw new InputError(`${quote(text)} is not a date, such as 14 Mar 2021, Mar 2021 or 2021.`);
    // The same day keeps the camera's time of day.
    if (taken !== dayTaken(photo)) onchange({ ...photo, taken }, 'Date a photo');
  }
</script>

<div class="details">
  <div>
    <label class="hint" for="{id}-caption">Caption</label>
    <TextField
      id="{id}-caption"
      name="caption"
      autocomplete="off"
      whole
      value={photo.caption ?? ''}
      onchange={setCaption}
    />
  </div>
  <div>
    <label class="hint" for="{id}-date">Date</label>
    <TextField
      id="{id}-date"
      name="date"
      autocomplete="off"
      whole
      value={showTaken(photo)}
      onchange={setDate}
    />
  </div>
</div>

<style>
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8rem;
    gap: var(--space-2);
  }

  .details :global(input) {
    display: block;
    width: 100%;
  }
</style>
