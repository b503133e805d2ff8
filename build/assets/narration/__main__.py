"""Records the clips that assets/voice/ lacks, and removes those that no text has any more.

Run it as `python -m build.assets.narration`, with the `narration` extra installed.
"""

import argparse
import json
import sys
from collections.abc import Mapping

from build.assets.narration import options
from build.assets.narration.script import FOLDER, Script
from game.stage.audio.phrasebook import INDEX, WORDINGS


def record(language: str, arguments: argparse.Namespace) -> bool:
    """Whether every text can be said. A language with no voice gets only its wordings."""
    script, folder = Script(language), FOLDER / language
    folder.mkdir(exist_ok=True)
    _write(language, WORDINGS, script.wordings)
    if not options.has_clips(language, arguments):
        return True
    missing = [name for name in script.clips if not (folder / name).exists()]
    if missing:
        speaker = options.speaker(language, arguments)
        from build.assets.narration.recorder import recording

        for number, name in enumerate(missing, 1):
            print(f"{language} {number}/{len(missing)} {script.clips[name].words}", flush=True)
            (folder / name).write_bytes(recording(speaker, script.clips[name], language))
    stale = [path for path in folder.glob("*.ogg") if path.name not in script.clips]
    for path in stale:
        path.unlink()
    _write(language, INDEX, {name: clip.words for name, clip in script.clips.items()})
    print(f"{language}: {len(script.clips)} clips, {len(missing)} recorded, {len(stale)} removed")
    for wording in script.faults:
        print(f"  needs `say` or `values` in lines/: {wording!r}")
    return not script.faults


def _write(language: str, name: str, table: Mapping[str, object]) -> None:
    rows = (json.dumps({key: table[key]}, ensure_ascii=False)[1:-1] for key in sorted(table))
    (FOLDER / language / name).write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def main() -> int:
    arguments = options.parse(argparse.ArgumentParser(description=__doc__))
    complete = [record(language, arguments) for language in arguments.language]
    return 0 if all(complete) else 1


if __name__ == "__main__":
    sys.exit(main())
