import subprocess

with subprocess.Popen(
    ["pegdrop", "link4", "analyze"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
) as oracle:

    def scores(moves):
        """The exact score of each column after `moves`, or None for a full one."""
        print(moves or "start", file=oracle.stdin, flush=True)
        name, *fields = oracle.stdout.readline().split()
        if name == "error":
            raise ValueError(f"not an unfinished game: {moves}")
        return [None if field == "-" else int(field) for field in fields]

    print(scores(""))
    print(scores("4453"))
