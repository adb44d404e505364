package hanoi_kit;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;

/**
 * One call of the answer, ready to make. Its signature is written as
 * {@code fill(changed(list[int]), free(int), returns(bool))}. The last item may also be
 * {@code visits(T)} or {@code nothing()}.
 */
final class Case implements InvocationHandler {
    private final List<Term> signature;
    private final Term gives;
    private final Results results;
    private Method method;
    private Object[] arguments;

    Case(Term call, Term signature, Answer answer, String owner, Results results)
            throws ReflectiveOperationException {
        this.signature = signature.items();
        this.gives = this.signature.get(call.items().size());
        this.results = results;
        int count = call.items().size() + (gives.is("visits") ? 1 : 0);
        String wanted = call.word() + " with " + count
                + (count == 1 ? " parameter" : " parameters");
        RuntimeException refusal = new IllegalArgumentException("there is no method " + wanted);
        for (Method candidate : answer.methods(call.word(), owner)) {
            if (candidate.getParameterCount() != count) {
                continue;
            }
            try {
                prepare(candidate, call.items(), answer);
                return;
            } catch (IllegalArgumentException misfit) {
                refusal = misfit;
            }
        }
        throw refusal;
    }

    private void prepare(Method candidate, List<Term> given, Answer answer)
            throws ReflectiveOperationException {
        method = candidate;
        if (!Modifier.isStatic(method.getModifiers())) {
            throw new IllegalArgumentException(method.getName() + " is not static");
        }
        method.setAccessible(true);
        Type[] types = method.getGenericParameterTypes();
        arguments = new Object[types.length];
        for (int place = 0; place < given.size(); place++) {
            arguments[place] = new Arguments(answer.classes).read(given.get(place), types[place]);
        }
        if (gives.is("visits")) {
            Class<?>[] visit = {method.getParameterTypes()[given.size()]};
            arguments[given.size()] = Proxy.newProxyInstance(answer, visit, this);
        }
        Class.forName(method.getDeclaringClass().getName(), true, answer);
    }

    void run() throws ReflectiveOperationException {
        Object result = method.invoke(null, arguments);
        if (gives.is("returns")) {
            Harness.record('=', results.write(result, gives.items().get(0), 0));
        }
        for (int place = 0; place < signature.size() - 1; place++) {
            Term usage = signature.get(place);
            if (!usage.is("free")) {
                String after = results.write(arguments[place], usage.items().get(0), 0);
                Harness.record(usage.is("kept") ? 'k' : '=', after);
            }
        }
    }

    /** The answer has called a method of `visit`. */
    @Override
    public Object invoke(Object visit, Method called, Object[] values) throws Throwable {
        if (called.getDeclaringClass() == Object.class) {
            return called.getName().equals("equals") ? visit == values[0] : called.invoke("visit");
        } else if (called.isDefault()) {
            return InvocationHandler.invokeDefault(visit, called, values);
        }
        Term kind = gives.items().get(0);
        List<Object> parts = values == null ? List.of() : Arrays.asList(values);
        boolean isWhole = parts.size() == 1;
        String item = isWhole ? results.write(values[0], kind, 0) : results.tuple(parts, kind, 0);
        Harness.record('=', item);
        return Arguments.zero(called.getReturnType());
    }
}
