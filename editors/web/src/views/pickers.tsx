import { useRef } from "preact/hooks";
import { type Listing, listFiles } from "../files/entries";

interface Props {
  onChosen: (list: () => Listing) => void;
  /** A better way to choose a folder, which may fall back on the usual one. */
  pickFolder?: (fallBack: () => void) => void;
}

/** The buttons that choose a design. */
export function Pickers({ onChosen, pickFolder }: Props) {
  const folderInput = useRef<HTMLInputElement>(null);
  const filesInput = useRef<HTMLInputElement>(null);
  const askForFolder = () => folderInput.current?.click();
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const files = Array.from(input.files ?? []);
    // Otherwise choosing the same files again would do nothing.
    input.value = "";
    onChosen(() => listFiles(files));
  };
  return (
    <>
      <button
        type="button"
        class={pickFolder && "primary"}
        onClick={pickFolder ? () => pickFolder(askForFolder) : askForFolder}
      >
        Choose a folder…
      </button>
      <button type="button" onClick={() => filesInput.current?.click()}>
        Choose files or a zip…
      </button>
      <input
        ref={folderInput}
        type="file"
        hidden
        onChange={onChange}
        {...{ webkitdirectory: true }}
      />
      <input ref={filesInput} type="file" hidden multiple onChange={onChange} />
    </>
  );
}
