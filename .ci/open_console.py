"""Follows the link that `changgu serve --demo` wrote to the named file, and loads its page and styles."""

import re
import sys
import time
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

deadline = time.monotonic() + 90
while not (link := re.search(r"^http://127\.0\.0\.1\S+", Path(sys.argv[1]).read_text(), re.MULTILINE)):
    if time.monotonic() > deadline:
        sys.exit("the server printed no sign-in link")
    time.sleep(0.2)
page = urlopen(link[0], timeout=30).read().decode()
style_sheets = re.findall(r'href="([^"]+\.css[^"]*)"', page)
loaded = [urlopen(urljoin(link[0], sheet), timeout=30).read() for sheet in style_sheets]
if "<form" not in page or not loaded or not all(loaded):
    sys.exit("the sign-in page is not whole")
