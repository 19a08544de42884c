import { candidatesFor } from '#shared/paints/identify';
import { loadPaintList } from '#shared/paints/list';

export const list = await loadPaintList();

/** A paint of the list, by its name and whatever is needed before that: "Vallejo 70.950". */
export const paint = (name) => candidatesFor({ name, brand: '', range: '', code: '' }, list)[0];
