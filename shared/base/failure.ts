import { InputError } from './input-error';

const STATUS = {
  /** The change would overwrite a newer edit. */
  conflict: 409,
  /** The library takes no more changes until it is opened again. */
  stopped: 423,
  /** The disk would not do it. Nothing changed, and it can be tried again. */
  disk: 507,
  /** Main did not answer, so what was asked may or may not have been done. */
  unreachable: 503,
};

export type FailureCode = keyof typeof STATUS;

/** Something that could not be done, through no fault in the input. Its message is shown as it is. */
export class Failure extends Error {
  override name = 'Failure';
  readonly code: FailureCode;

  constructor(code: FailureCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function errorToResponse(error: unknown): Response {
  const [code, status] =
    error instanceof Failure
      ? [error.code, STATUS[error.code]]
      : error instanceof InputError
        ? ['input', 400]
        : ['fault', 500];
  return Response.json({ code, message: messageOf(error) }, { status });
}

/** The error that main threw, rebuilt on the caller's side. */
export async function responseToError(response: Response): Promise<Error> {
  const body = (await response.json().catch(() => null)) as { code?: string; message?: string } | null;
  // An answer that is not ours comes from whatever stands before the handler, such as the check of the token.
  if (!body?.code || !body.message) {
    return new Failure('unreachable', `Sandtable turned the request away (status ${response.status}).`);
  }
  if (body.code in STATUS) return new Failure(body.code as FailureCode, body.message);
  return body.code === 'input' ? new InputError(body.message) : new Error(body.message);
}
