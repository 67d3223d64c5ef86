"""Whatever a page points to exists: pages, headings, pictures and the project's own files."""

import re
import unittest

from support.pages import DOCS, FENCE, PAGES, ROOT, code_spans, page, prose, write_reference

LINK = re.compile(r"\]\(([^)\s]+)\)")
OUR_FOLDERS = "src|include|scripts|support|examples|packaging|third_party|docs|bench"
OUR_TESTS = "tests/(?:system|unit|scenes|support|fuzz|random)"
OUR_PATH = re.compile(rf"(?<![\w./-])(?:{OUR_FOLDERS}|{OUR_TESTS})/[\w./-]*[\w/]")
# Placeholders, and the files that CONTRIBUTING.md has its reader create.
MADE_UP = re.compile(r"\b(AREA|NAME|MODULE)\b|spinner")


def links(path):
    """The file and the anchor of each link that stays inside the project."""
    for target in LINK.findall(re.sub(r"`[^`\n]*`", "", prose(PAGES[path]))):
        name, _, anchor = target.partition("#")
        if ":" not in name:
            yield (path.parent / name).resolve() if name else path, anchor


def anchors(path):
    headings = write_reference.HEADING.findall(prose(path.read_text("utf-8")))
    return set(map(write_reference.anchor_of, headings))


class Links(unittest.TestCase):
    maxDiff = None

    def test_links_lead_to_files_and_headings(self):
        found = [(path, *link) for path in PAGES for link in links(path)]
        self.assertGreater(len(found), 500)
        broken = [
            f"{path}: {target}#{anchor}"
            for path, target, anchor in found
            if not target.exists() or (anchor and anchor not in anchors(target))
        ]
        self.assertEqual(broken, [])

    def test_the_index_has_every_page(self):
        listed = {target for target, _ in links(DOCS / "README.md")}
        self.assertEqual(set(DOCS.glob("*.md")) - listed, {DOCS / "README.md"})

    def test_every_picture_is_shown(self):
        shown = {target for path in PAGES for target, _ in links(path)}
        self.assertEqual(set((DOCS / "images").iterdir()) - shown, set())

    def test_paths_in_the_project_exist(self):
        missing = []
        for path, text in PAGES.items():
            commands = [match[2] for match in FENCE.finditer(text) if match[1] == "sh"]
            commands += re.findall(r"^    \S.*", prose(text), re.MULTILINE)
            for name in OUR_PATH.findall("\n".join(code_spans(text) + commands)):
                places = (ROOT / name, path.parent / name, ROOT / "tests" / name)
                if not MADE_UP.search(name) and not any(p.exists() for p in places):
                    missing.append(f"{path}: {name}")
        self.assertEqual(missing, [])

    def test_sources_that_the_architecture_names_exist(self):
        sources = [str(path) for top in ("src", "include") for path in (ROOT / top).rglob("*")]
        names = [n for n in code_spans(page("architecture.md")) if re.fullmatch(r"[\w/]+\.[ch]", n)]
        self.assertIn("src/engine/frame.c", names)
        self.assertEqual([n for n in names if not any(s.endswith("/" + n) for s in sources)], [])


if __name__ == "__main__":
    unittest.main()
