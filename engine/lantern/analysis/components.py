"""A depth-first search of any numbered graph."""


def components(successors: list[list[int]], roots: list[int]) -> tuple[list[int], list[int]]:
    """Tarjan's method, without recursion.

    Gives each node the number of its strongly connected component, which rises along every path, and its
    postorder number, which falls along every edge but a back edge. Both are 0 if no root leads to the node.
    """
    size = len(successors)
    component, postorder, entered, low = ([0] * size for _ in range(4))
    open_nodes: list[int] = []
    clock, number = 0, size
    for root in roots:
        path = [] if entered[root] else [(root, iter(successors[root]))]
        while path:
            node, rest = path[-1]
            if not entered[node]:
                entered[node] = low[node] = clock = clock + 1
                open_nodes.append(node)
            for other in rest:
                if not entered[other]:
                    path.append((other, iter(successors[other])))
                    break
                if not component[other] and entered[other] < low[node]:
                    low[node] = entered[other]
            else:
                path.pop()
                postorder[node] = clock = clock + 1
                if low[node] == entered[node]:
                    while not component[node]:
                        component[open_nodes.pop()] = number
                    number -= 1
                else:
                    low[path[-1][0]] = min(low[path[-1][0]], low[node])
    return component, postorder
