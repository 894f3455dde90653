// The class Context: its settings, copies and templates.

#include "context.hpp"

#include <memory>
#include <tuple>

#include "definitions.hpp"
#include "modes.hpp"
#include "signal_dict.hpp"

namespace decadic::python {

Context engine_context(std::int64_t precision, std::int64_t emin, std::int64_t emax, bool clamp) {
  return Context{
      Settings{.precision = precision, .emin = emin, .emax = emax, .clamp = clamp, .traps = {}}};
}

PyTypeObject context_type =
    blank_type("decadic.Context", sizeof(ContextObject), Py_TPFLAGS_BASETYPE);
Context unlimited = engine_context(max_precision, -max_exponent, max_exponent);
std::array<PyObject*, 3> context_templates;
std::size_t narrow_contexts = 0;

namespace {

ContextObject& object_of(PyObject* self) { return *reinterpret_cast<ContextObject*>(self); }

Ref allocate_context(PyTypeObject* type, const ContextState& state) {
  Ref context{type->tp_alloc(type, 0)};
  new (&state_of(context.get())) ContextState(state);
  return context;
}

void recount(ContextObject& context) {
  const Settings& settings = context.state.engine.settings();
  const Settings& usual = usual_context.settings();
  narrow_contexts -= context.counted_narrow;
  context.counted_narrow = context.can_be_current &&
                           (settings.precision < usual.precision || settings.emin > usual.emin ||
                            settings.emax < usual.emax || settings.clamp);
  narrow_contexts += context.counted_narrow;
}

void destroy_context(PyObject* self) {
  narrow_contexts -= object_of(self).counted_narrow;
  for (PyObject* view : {object_of(self).flags_view, object_of(self).traps_view}) {
    if (view != nullptr) release_signal_dict(view);
  }
  Py_TYPE(self)->tp_free(self);
}

// Attributes. The closure of each is its name.

std::int64_t bounded(PyObject* value, const void* name, long long least, long long greatest) {
  const std::int64_t number = checked(PyLong_AsSsize_t(value));
  if (number < least || number > greatest) {
    fail(PyExc_ValueError, "valid range for %s is [%lld, %lld]", name, least, greatest);
  }
  return number;
}

template <auto Member>
PyObject* get_setting(PyObject* self, void* /*name*/) {
  return PyLong_FromLongLong(state_of(self).engine.settings().*Member);
}

template <auto Member, std::int64_t Least, std::int64_t Greatest>
int set_setting(PyObject* self, PyObject* value, void* name) {
  const std::int64_t number = bounded(value, name, Least, Greatest);
  Context& engine = state_of(self).engine;
  Settings settings = engine.settings();
  settings.*Member = number;
  std::construct_at(&engine, settings);
  recount(object_of(self));
  return 0;
}

PyObject* get_rounding(PyObject* self, void* /*name*/) {
  return Py_NewRef(name_of(state_of(self).engine.rounding()));
}

int set_rounding(PyObject* self, PyObject* value, void* /*name*/) {
  state_of(self).engine.set_rounding(mode_named(value));
  return 0;
}

PyObject* get_capitals(PyObject* self, void* /*name*/) {
  return PyLong_FromLong(state_of(self).capitals ? 1 : 0);
}

int set_capitals(PyObject* self, PyObject* value, void* name) {
  state_of(self).capitals = bounded(value, name, 0, 1) != 0;
  return 0;
}

template <auto Member, auto View>
PyObject* get_signals(PyObject* self, void* /*name*/) {
  PyObject*& view = object_of(self).*View;
  if (view == nullptr) {
    Ref made = new_signal_dict(state_of(self).*Member);
    // Making it can collect garbage, and so let another thread make one first.
    if (view == nullptr) view = made.release();
  }
  return Py_NewRef(view);
}

template <auto Member>
int set_signals(PyObject* self, PyObject* value, void* /*name*/) {
  state_of(self).*Member = conditions_in_mapping(value);
  return 0;
}

template <getter Get, setter Set>
PyGetSetDef attribute(const char* name, const char* doc) {
  const setter unless_deleted = [](PyObject* self, PyObject* value, void* closure) {
    if (value != nullptr) return guarded<Set>(self, value, closure);
    PyErr_SetString(PyExc_AttributeError, "context attributes cannot be deleted");
    return -1;
  };
  return {name, guarded<Get>, unless_deleted, doc, const_cast<char*>(name)};
}

template <auto Member, std::int64_t Least, std::int64_t Greatest>
PyGetSetDef setting(const char* name, const char* doc) {
  return attribute<get_setting<Member>, set_setting<Member, Least, Greatest>>(name, doc);
}

template <auto Member, auto View>
PyGetSetDef signal_set(const char* name, const char* doc) {
  return attribute<get_signals<Member, View>, set_signals<Member>>(name, doc);
}

/// In the order of Context's parameters.
std::array<PyGetSetDef, setting_count + 1> context_attributes{
    setting<&Settings::precision, 1, max_precision>("prec", "The most digits of a result."),
    attribute<get_rounding, set_rounding>("rounding", "One of the ROUND_ constants."),
    setting<&Settings::emin, -max_exponent, 0>("Emin",
                                               "The least adjusted exponent of a normal number."),
    setting<&Settings::emax, 0, max_exponent>("Emax", "The greatest adjusted exponent."),
    attribute<get_capitals, set_capitals>("capitals", "1 to write an exponent with E, 0 with e."),
    setting<&Settings::clamp, 0, 1>("clamp", "1 to keep exponents at or below Etop()."),
    signal_set<&ContextState::flags, &ContextObject::flags_view>("flags",
                                                                 "Which signals have occurred."),
    signal_set<&ContextState::traps, &ContextObject::traps_view>(
        "traps", "Which signals raise an exception."),
};

PyObject* create_context(PyTypeObject* type, PyObject* /*arguments*/, PyObject* /*keywords*/) {
  ContextState state = state_of(context_templates[0]);
  state.capitals = true;
  return allocate_context(type, state).release();
}

int initialize_context(PyObject* self, PyObject* arguments, PyObject* keywords) {
  std::array<char*, setting_count + 1> names{};
  for (std::size_t i = 0; i < setting_count; ++i) {
    names[i] = const_cast<char*>(context_attributes[i].name);
  }
  std::array<PyObject*, setting_count> given{};
  const auto parse = [&](auto&... value) {
    return PyArg_ParseTupleAndKeywords(arguments, keywords, "|OOOOOOOO", names.data(), &value...);
  };
  if (std::apply(parse, given) == 0) return -1;
  apply_settings(self, given);
  return 0;
}

PyObject* show_context(PyObject* self) {
  const ContextState& state = state_of(self);
  const Settings& settings = state.engine.settings();
  return PyUnicode_FromFormat(
      "Context(prec=%zd, rounding=%U, Emin=%zd, Emax=%zd, capitals=%d, clamp=%d, flags=[%s], "
      "traps=[%s])",
      settings.precision, name_of(settings.rounding), settings.emin, settings.emax, state.capitals,
      settings.clamp, signal_names(state.flags).c_str(), signal_names(state.traps).c_str());
}

PyObject* copy_context(PyObject* self) { return new_context(state_of(self)).release(); }

template <auto Member>
PyObject* clear_signals(PyObject* self) {
  state_of(self).*Member = {};
  Py_RETURN_NONE;
}

template <auto Bound>
PyObject* exponent_bound(PyObject* self) {
  return PyLong_FromLongLong((state_of(self).engine.*Bound)());
}

}  // namespace

Ref new_context(const ContextState& state) { return allocate_context(&context_type, state); }

void admit_context(PyObject* context) {
  object_of(context).can_be_current = true;
  recount(object_of(context));
}

void apply_settings(PyObject* context, std::span<PyObject* const, setting_count> values) {
  constexpr std::size_t flags = setting_count - 2;
  for (std::size_t i = 0; i < setting_count; ++i) {
    if (!is_given(values[i])) continue;
    if (i >= flags && PyList_Check(values[i])) {
      (i == flags ? state_of(context).flags : state_of(context).traps) =
          conditions_in_list(values[i]);
    } else {
      checked(context_attributes[i].set(context, values[i], context_attributes[i].closure));
    }
  }
}

void add_context_templates(PyObject* module) {
  constexpr Conditions usual = any_invalid | Condition::division_by_zero | Condition::overflow;
  const auto add = [&](const char* name, std::int64_t precision, Rounding mode, Conditions traps) {
    const Settings& range = usual_context.settings();
    ContextState state{engine_context(precision, range.emin, range.emax), {}, traps};
    state.engine.set_rounding(mode);
    Ref context = new_context(state);
    checked(PyModule_AddObjectRef(module, name, context.get()));
    return context.release();
  };
  context_templates = {
      add("DefaultContext", usual_context.precision(), Rounding::half_even, usual),
      add("BasicContext", 9, Rounding::half_up, usual | Condition::underflow | Condition::clamped),
      add("ExtendedContext", 9, Rounding::half_even, {})};
  admit_context(context_templates[0]);
}

void define_context(Definitions& definitions) {
  context_type.tp_doc =
      "Context(prec=None, rounding=None, Emin=None, Emax=None, capitals=None, clamp=None, "
      "flags=None, traps=None)\n--\n\n"
      "The settings under which results are rounded, and the signals that have occurred.\n\n"
      "What is left out is taken from DefaultContext. flags and traps may be lists of signals.";
  context_type.tp_new = guarded<create_context>;
  context_type.tp_init = guarded<initialize_context>;
  context_type.tp_dealloc = destroy_context;
  context_type.tp_repr = guarded<show_context>;
  context_type.tp_getset = context_attributes.data();
  Methods& methods = definitions.context;
  for (const char* name : {"copy", "__copy__"}) {
    methods.add<copy_context>(name, "Return a new context with these settings and flags.");
  }
  methods.add<clear_signals<&ContextState::flags>>("clear_flags", "Set every flag to False.");
  methods.add<clear_signals<&ContextState::traps>>("clear_traps", "Set every trap to False.");
  methods.add<exponent_bound<&Context::etiny>>(
      "Etiny", "Return Emin - prec + 1, the least exponent of a subnormal number.");
  methods.add<exponent_bound<&Context::etop>>(
      "Etop", "Return Emax - prec + 1, the greatest exponent of a number with prec digits.");
}

}  // namespace decadic::python
