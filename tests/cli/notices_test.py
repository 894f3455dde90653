"""The installed audit carries the licence notice of each library whose code it holds."""

from support import BUILD, CommandTest

HOLDERS = {"libmpdec": "Stefan Krah", "intel": "Intel", "decnumber": "Free Software Foundation"}


class Notices(CommandTest):
    def test_each_bundled_library_has_its_notice(self):
        self.execute(["cmake", "--install", BUILD, "--component", "audit", "--prefix", self.folder],
                     0, None)
        notices = self.folder / "share/doc/decadic/notices"
        self.assertIn("MIT", (notices / "nlohmann-json3-dev.txt").read_text())
        for name, holder in HOLDERS.items():
            if (self.folder / f"libexec/decadic/decadic-adapter-{name}").exists():
                self.assertIn(holder, (notices / f"{name}.txt").read_text())
