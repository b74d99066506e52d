import type { ReactNode } from 'react';
import { useClient } from 'urql';
import { dataOf } from '../../api/errors';
import { graphql } from '../../api/graphql';
import { useAction } from '../../api/use-action';
import { base64Of } from '../../ui/base64';
import { Field } from '../../ui/forms';
import { ErrorNote, Loading } from '../../ui/states';

const Upload = graphql(`
  mutation UploadCardArt($base64: String!) {
    uploadCardArt(base64: $base64) {
      url
    }
  }
`);

const MAX_MEGABYTES = 5;

export function ArtField({ onUploaded }: { onUploaded: (imageUrl: string) => void }): ReactNode {
  const client = useClient();
  const upload = useAction(async (file: File | undefined) => {
    if (!file) return;
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      throw new Error(`A picture may have at most ${MAX_MEGABYTES} MB. Save it smaller.`);
    onUploaded(dataOf(await client.mutation(Upload, { base64: await base64Of(file) })).uploadCardArt.url);
  });
  return (
    <>
      <Field label="Upload a picture" hint={`PNG, JPEG, WebP or GIF, up to ${MAX_MEGABYTES} MB.`}>
        <input
          type="file"
          accept="image/png,image/jpeg,image/webp,image/gif"
          disabled={upload.busy}
          onClick={(event) => (event.currentTarget.value = '')}
          onChange={(event) => void upload.run(event.target.files?.[0])}
        />
      </Field>
      {upload.busy && <Loading />}
      <ErrorNote error={upload.error} />
    </>
  );
}
