"""Only its owner gets in, and only to the case's folder."""

import os
import socket
from urllib.parse import urlencode

import pytest

from casewright.findings.errors import UsageError
from casewright.studio.routes import Studio
from casewright.studio.server import application, serving
from tests.studio.support import contents
from tests.support import BAKERY, FIRST_CASE, make_link

SECRET = "The password is swordfish"
PICTURE = (FIRST_CASE / "art/cushion.svg").read_bytes()
MOUNTED = {"/static": "/static/main.js", "/fonts": "/fonts/OFL.txt"}


@pytest.fixture
def served(serve, write):
    write(f"cards: {{77: {{text: {SECRET}}}}}\n", "secret.yaml")
    write(f'<svg xmlns="http://www.w3.org/2000/svg"><text>{SECRET}</text></svg>', "secret.svg")
    return serve(write(BAKERY, "case/case.yaml"))


def every_route(served):
    """From the application itself, so that a new one cannot be overlooked."""
    for route in application(served.studio, 0, "").routes:
        for method in getattr(route, "methods", None) or ["GET"]:
            yield method, MOUNTED.get(route.path, route.path)


@pytest.mark.parametrize("has_case", [True, False])
def test_every_route_wants_the_token_and_its_own_host_and_origin(serve, write, has_case):
    served = serve(write(BAKERY) if has_case else None)
    routes = list(every_route(served))
    assert {("GET", "/"), ("POST", "/edit"), ("GET", "/static/main.js"), ("POST", "/new")} <= set(routes)
    strangers = [
        ({"Authorization": None}, 401),
        ({"Authorization": f"Bearer {served.token[:-1]}"}, 401),
        ({"Authorization": None, "Cookie": f"casewright-{served.port}={served.token}"}, 401),
        ({"Host": f"other.example:{served.port}"}, 403),
        ({"Host": "127.0.0.1"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": f"http://127.0.0.1:{served.port + 1}"}, 403),
        ({"Origin": "null"}, 403),
    ]
    for method, path in routes:
        for headers, status in strangers:
            assert served.request(method, path, **headers)[0] == status, (path, headers)
    assert served.request("GET", "/", Host=f"localhost:{served.port}")[0] == 200
    assert served.address.startswith("http://127.0.0.1:")


def test_the_cookie_is_good_only_for_reading_from_the_page(served, tab):
    (cookie,) = tab(served).context.cookies()
    headers = {"Authorization": None, "Cookie": f"{cookie['name']}={cookie['value']}"}
    assert served.request("GET", "/state", **headers)[0] == 200
    assert served.request("GET", "/state", **headers, **{"Sec-Fetch-Site": "same-site"})[0] == 401
    assert served.request("POST", "/undo", **headers)[0] == 401


def test_no_path_leaves_the_folder(served, tmp_path):
    before = contents(tmp_path)
    for outside in ("../secret", str(tmp_path / "secret"), "..\\secret", "art/../../secret"):
        for route, file in (("/source", f"{outside}.yaml"), ("/thumbnail", f"{outside}.svg")):
            assert served.request("GET", f"{route}?{urlencode({'file': file})}")[0] == 422
        assert served.edit("write", trail=[f"{outside}.yaml"], value="x", seen="")[0] == 422
    for path in ("/case.yaml", "/static/../server.py", "/static/%2e%2e/server.py", "/fonts/..%2fhtml.py"):
        assert served.request("GET", path)[0] == 404
    for route in ("/folders", "/start"):
        assert served.request("GET", f"{route}?{urlencode({'path': tmp_path})}")[0] == 403
    for route in ("/open", "/new", "/copy", "/import"):
        assert served.request("POST", route, {"path": str(tmp_path), "folder": str(tmp_path)})[0] == 403
    assert served.request("POST", "/merge?name=../secret.xlsx", b"words")[0] == 422
    assert contents(tmp_path) == before

    query = urlencode({"name": "../../up.svg", "trail": '["cards", "4", "image", "file"]', "seen": "null"})
    assert served.request("POST", f"/picture?{query}", PICTURE)[0] == 200
    assert contents(tmp_path).keys() - before.keys() == {"case/art/up.svg"}

    served.edit("put", trail=["include"], value=["../secret.yaml"])
    served.edit("put", trail=["cards", "4", "image", "file"], value="../secret.svg")
    assert "swordfish" not in str(served.get("/state"))
    assert served.get("/state")["case"]["files"] == ["case.yaml"]


@pytest.mark.skipif(os.name == "nt", reason="links need privileges there")
def test_no_link_leads_out_of_the_folder(served, tmp_path):
    make_link(served.folder / "art", tmp_path)
    query = urlencode({"name": "new.svg", "trail": '["cards", "4", "image", "file"]', "seen": "null"})
    assert served.request("POST", f"/picture?{query}", PICTURE)[0] == 422
    assert served.request("GET", "/thumbnail?file=art/secret.svg")[0] == 422
    assert not (tmp_path / "new.svg").exists()


@pytest.mark.parametrize(
    "step",
    [
        {},
        {"do": "put", "trail": [], "value": "x", "seen": None},
        {"do": "put", "trail": [0], "value": "x", "seen": None},
        {"do": "put", "trail": ["title"], "value": "\ud83d", "seen": None},
        {"do": "reorder", "trail": ["title"], "to": 3, "seen": {"title": "The Burnt Loaf"}},
        {"do": "create", "section": "title", "title": "x"},
        {"do": "duplicate", "section": "cards", "name": "nothing"},
        {"do": "rekey", "trail": ["cards", "2", "leads", 0], "key": "x"},
        {"do": "move", "trails": [["timeline", "start"]], "file": "more"},
        {"do": "rename", "sort": "card", "old": "4", "new": "6"},
    ],
)
def test_a_gesture_that_makes_no_sense_is_refused(served, step):
    status, answer = served.request("POST", "/edit", {"steps": [step]})
    assert (status // 100, bool(answer["message"]), served.text()) == (4, True, BAKERY)


@pytest.mark.parametrize("trail", [["cards", "4", 0], ["cards", "4", 0, 1]])
def test_clearing_what_is_not_there_deletes_nothing(served, trail):
    assert (served.edit("put", trail=trail, value=None)[0], served.text()) == (200, BAKERY)


def test_a_new_card_whose_number_is_taken_gets_the_next(serve, write):
    served = serve(write(BAKERY))
    names = [served.edit("create", section="cards", title="New", name=name)[1]["trail"][1] for name in ("4", "²")]
    assert [name in served.data["cards"] for name in names] == [True, True]
    assert (names[0], served.data["cards"]["4"].get("title")) == ("5", None)


def test_odd_arguments_are_refused(served):
    assert served.request("POST", "/merge?name=%00.xlsx", b"x")[0] == 422
    assert served.edit("put", trail=[0], value="x")[0] == 422
    assert served.request("POST", "/layout", {"boxes": [["a", False]], "ways": [], "size": [1, 1e999]})[0] == 400


def test_a_missing_case_or_a_taken_port_is_refused(cli, write, tmp_path):
    assert cli("watch", tmp_path / "absent.yaml").code == cli("studio", tmp_path / "absent").code == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("watch", write(BAKERY), "--port", taken.getsockname()[1])
    assert (run.code, "cannot be used" in run.err) == (2, True)


def test_a_taken_port_ends_the_proof_that_had_begun(write):
    studio = Studio(60)
    studio.open(write(BAKERY))
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(UsageError):
        serving(studio, taken.getsockname()[1]).__enter__()
    assert studio.case.deadline().is_cancelled()
