"""A stand-in for the W&B service on loopback, which answers what the real client asks and keeps all it is sent."""

import base64
import gzip
import json
import re
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

NO_MORE = {"endCursor": None, "hasNextPage": False}


class Service:
    def __init__(self):
        self.url = ""
        self.received, self.unknown = [], []
        self.runs, self.reports, self.files = {}, {}, {}
        self.refusing = 0

    def graphql(self, request):
        operation = re.search(r"(?:query|mutation)\s+(\w+)", request["query"])[1]
        if not hasattr(self, operation):
            self.unknown.append(request)
            return {"errors": [{"message": f"the stand-in has no {operation}"}]}
        return {"data": getattr(self, operation)(request.get("variables") or {})}

    def stream(self, run, request):
        for name, chunk in request.get("files", {}).items():
            self.runs[run]["streams"].setdefault(name, []).extend(map(json.loads, chunk["content"]))
        if request.get("complete"):
            self.runs[run]["state"] = "finished"
        return {}

    # Each method below answers the GraphQL operation of its name.

    def Viewer(self, _):
        user = {"id": "u", "entity": "lab", "username": "ada", "email": "", "flags": "{}", "teams": {"edges": []}}
        return {"viewer": user}

    GetDefaultEntity = Viewer

    def ServerFeaturesQuery(self, _):
        return {"serverInfo": {"features": []}}

    def RunResumeStatus(self, variables):
        run = self.runs.get(variables["name"])
        if not run:
            return {"model": {"bucket": None}}
        history = run["streams"].get("wandb-history.jsonl", [])
        bucket = {
            "id": variables["name"],
            "name": variables["name"],
            "config": run["config"],
            "summaryMetrics": json.dumps(run["streams"]["wandb-summary.json"][-1]),
            "historyTail": json.dumps([json.dumps(history[-1])]),
            "eventsTail": "[]",
            "historyLineCount": len(history),
            "eventsLineCount": 0,
            "logLineCount": 0,
            "wandbConfig": '{"t": 1}',
        }
        return {"model": {"bucket": bucket}}

    def UpsertBucket(self, variables):
        name = variables.get("name") or variables["id"]
        run = self.runs.setdefault(name, {"streams": {}, "state": "running"})
        run |= {key: value for key, value in variables.items() if value is not None}
        project = {"id": "p", "name": run["project"], "entity": {"id": "e", "name": "lab"}}
        bucket = {"id": name, "name": name, "displayName": run.get("displayName"), "project": project}
        return {"upsertBucket": {"bucket": bucket, "inserted": True}}

    def RunStoppedStatus(self, _):
        return {"project": {"run": {"stopped": False}}}

    def _upload(self, name):
        return {"id": name, "name": name, "uploadUrl": f"{self.url}/upload/{name}", "uploadHeaders": []}

    def CreateRunFiles(self, variables):
        files = [self._upload(f"{variables['run']}/{name}") | {"name": name} for name in variables["files"]]
        return {"createRunFiles": {"runID": variables["run"], "uploadHeaders": [], "files": files}}

    def ArtifactType(self, _):
        return {"project": {"artifact": None}}

    def CreateArtifact(self, variables):
        artifact = {"id": variables["input"]["clientID"], "state": "PENDING", "artifactSequence": {}}
        return {"createArtifact": {"artifact": artifact}}

    def CreateArtifactManifest(self, variables):
        file = self._upload(f"{variables['artifactID']}/manifest")
        return {"createArtifactManifest": {"artifactManifest": {"id": "m", "file": file}}}

    def UpdateArtifactManifest(self, _):
        return {"updateArtifactManifest": {"artifactManifest": {"id": "m", "file": self._upload("manifest")}}}

    def CreateArtifactFiles(self, variables):
        nodes = [
            self._upload(f"{file['artifactID']}/{file['name']}") | {"artifact": {"id": file["artifactID"]}}
            for file in variables["input"]["artifactFiles"]
        ]
        return {"createArtifactFiles": {"files": {"edges": [{"node": node} for node in nodes]}}}

    def CommitArtifact(self, variables):
        return {"commitArtifact": {"artifact": {"id": variables["artifactID"], "digest": "d"}}}

    def Runs(self, variables):
        group = json.loads(variables["filters"])["group"]
        nodes = [
            {"id": name, "name": name, "state": run["state"], "tags": run.get("tags", []), "projectId": "1"}
            for name, run in self.runs.items()
            if run["groupName"] == group
        ]
        edges = [{"node": node, "cursor": node["id"]} for node in nodes]
        return {"project": {"runCount": len(edges), "readOnly": False, "runs": {"edges": edges, "pageInfo": NO_MORE}}}

    def GetProjects(self, _):
        node = {"__typename": "Project", "id": "p", "name": "p", "entityName": "lab", "isBenchmark": False}
        node |= {"createdAt": "2026-01-01T00:00:00", "user": None}
        return {
            "models": {"edges": [{"node": node}] if self.runs else [], "pageInfo": NO_MORE | {"__typename": "PageInfo"}}
        }

    def ProjectInternalId(self, _):
        return {"project": {"id": "p", "internalId": "p"}}

    def ProjectViews(self, _):
        edges = [{"node": view, "cursor": view["id"]} for view in self.reports.values()]
        return {"project": {"allViews": {"edges": edges, "pageInfo": NO_MORE}}}

    def SpecificReport(self, variables):
        return {"view": self.reports[variables["reportId"]]}

    def upsertView(self, variables):
        """As the service does, makes a new report whenever it is given no id."""
        view = variables.get("id") or base64.b64encode(f"View:{len(self.reports) + 10}".encode()).decode()
        project = {"id": "p", "name": variables["projectName"], "entityName": variables["entityName"]}
        self.reports[view] = variables | {"id": view, "project": project}
        return {"upsertView": {"view": self.reports[view], "inserted": True}}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionResetError):  # The client exits with connections open.
            super().handle()

    def do_POST(self):
        service = self.server.service
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = gzip.decompress(body) if self.headers.get("Content-Encoding") == "gzip" else body
        service.received.append(self.path.encode() + body)
        answer = {}
        if service.refusing:
            answer = {"errors": [{"message": "permission denied"}]}
        elif self.command == "PUT":
            service.files[self.path] = body
        elif self.path == "/graphql":
            answer = service.graphql(json.loads(body))
        elif self.path.endswith("/file_stream"):
            answer = service.stream(self.path.split("/")[-2], json.loads(body))
        else:
            service.unknown.append(self.path)
        content = json.dumps(answer).encode()
        self.send_response(service.refusing or 200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    do_PUT = do_GET = do_POST

    def log_message(self, *_):
        pass


@contextmanager
def serve():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.service = Service()
        server.service.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.service
        server.shutdown()
