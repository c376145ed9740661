import { MAX_CHARACTERS, MAX_DEPTH, MAX_ELEMENTS } from '../../core/tree/limits';
import { LISTENS } from '../../core/tree/listeners';
import type { Action } from '../../core/tree/types';
import { attributeOf, firstChildOf, nextSiblingOf } from '../dom';
import { hiddenFieldOf } from '../drawn-editors';
import { isHighlight } from '../highlight';
import { controlRectOf } from './control-rect';
import type { ControlDraft, LabelDraft } from './drafts';
import { factsOf, shadowOf } from './facts';
import { Flow, tidy } from './flow';
import { Groups } from './groups';
import {
  type Contents,
  delegatesToItems,
  inferControl,
  isHoverMenu,
  looksLikeItem,
  POINTER,
  signsOf,
} from './inferred';
import { pictureOf } from './looks';
import { LONGEST_NAME, referredBy } from './names';
import { plainContentOf, spokenLabelOf } from './plain-content';
import { measure, type Rect } from './rects';
import { controlRoleOf, groupRoleOf, headingLevelOf, isField, TELLING_ATTRIBUTES } from './roles';
import { enterScope, isShown, LEAST_OPACITY, LEAST_WINDOW, rootScope, type Scope } from './scope';
import { isVeiled } from './veils';

const UNRENDERED_TAGS: ReadonlySet<string> = new Set(['script', 'style', 'head', 'noscript', 'template', 'defs', 'br']);
/** Between the parts of a date or a time, where it listens only to pass the focus on. */
const SEPARATOR = /^\s*[/.:,]\s*$/;
const NAMED_BY_CONTENT: ReadonlySet<string> = new Set(['link', 'button']);
const LEAF_TAGS: ReadonlySet<string> = new Set(['input', 'select', 'textarea', 'img', 'canvas', 'video', 'audio']);

/** What an element's ancestors make of it. */
interface Setting {
  depth: number;
  /** In a link, button or label, where a pointer cursor or a listener means nothing more. */
  isInControl: boolean;
  isSpoken: boolean;
  /** Its parent listens for its clicks. */
  isDelegated: boolean;
}

/** One pass over the rendered DOM, shadow roots and slots included. It reads layout and never changes it. */
export class Walk {
  readonly flow = new Flow();
  readonly controls: ControlDraft[] = [];
  readonly labels: LabelDraft[] = [];
  readonly frames: Scope[] = [];
  /** Elements taken out of the flow, which may lie over controls. */
  readonly floating: Scope[] = [];
  /** Positioned elements that hold nothing, and those with a negative z-index. Either may hide text. */
  readonly blanks: Scope[] = [];
  readonly sunk: Scope[] = [];
  readonly roots: (Document | ShadowRoot)[] = [];
  isCutShort = false;

  private elements = 0;
  private readonly groups = new Groups(this.flow);
  private fieldLabels: ReadonlySet<Element> | undefined;
  private readonly telling = new Set<Element>();

  constructor() {
    this.noteTelling(document);
    this.visitChildren(rootScope(), { depth: 0, isInControl: false, isSpoken: true, isDelegated: false });
  }

  private noteTelling(root: Document | ShadowRoot): void {
    this.roots.push(root);
    for (const element of root.querySelectorAll(TELLING_ATTRIBUTES)) this.telling.add(element);
  }

  private visitChildren(scope: Scope, setting: Setting): void {
    const { element, tag } = scope;
    const assigned = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
    if (assigned?.length) {
      for (const node of assigned) this.visit(node, scope, setting);
      return;
    }
    if (tag === 'details' && !(element as HTMLDetailsElement).open) {
      const summary = element.querySelector(':scope > summary');
      if (summary) this.visit(summary, scope, setting);
      return;
    }
    const shadow = shadowOf(element, scope.facts);
    if (shadow) this.noteTelling(shadow);
    for (let node = firstChildOf(shadow ?? element); node; node = nextSiblingOf(node)) this.visit(node, scope, setting);
  }

  private visit(node: Node, parent: Scope, setting: Setting): void {
    if (this.elements >= MAX_ELEMENTS || this.flow.characters >= MAX_CHARACTERS || setting.depth > MAX_DEPTH) {
      this.isCutShort = true;
    } else if (node instanceof Text) this.flow.addText(node, parent, setting.isSpoken);
    else if (node instanceof Element) this.visitElement(node, parent, setting);
  }

  private visitElement(element: Element, parent: Scope, setting: Setting): void {
    const { flow } = this;
    const facts = factsOf(element);
    const { tag } = facts;
    if (tag === 'br') flow.endLine();
    if (UNRENDERED_TAGS.has(tag) || isHighlight(element)) return;
    const scope = enterScope(element, facts, parent);
    parent.hidesSome ||= !scope;
    if (!scope) return;
    this.elements++;
    const { position } = scope;
    if (position !== 'static' && position !== 'relative') this.floating.push(scope);
    this.separate(scope);
    const drafts = flow.drafts.length;
    if (tag === 'iframe' || tag === 'frame') this.addFrame(scope);
    else this.describe(scope, setting);
    if (tag === 'svg' && flow.drafts.length === drafts && flow.spoken === undefined) this.addPicture(scope);
    this.separate(scope);
    parent.hidesSome ||= position === 'absolute' && flow.drafts.length === drafts;
    if (position !== 'absolute' && position !== 'relative') return;
    if (flow.drafts.length > drafts) {
      if (scope.style.zIndex.startsWith('-')) this.sunk.push(scope);
    } else if (scope.display !== 'inline') this.blanks.push(scope);
  }

  private separate({ tag, display }: Scope): void {
    if (tag === 'text' || !(display.startsWith('inline') || display === 'contents')) this.flow.endLine();
    else if (display !== 'inline') this.flow.addSpace();
  }

  /** The short way with a link or button whose content is all in its name. Gives false for any other control. */
  private addPlainControl(scope: Scope, role: string, isTelling: boolean): boolean {
    const { element, facts, tag } = scope;
    if (!NAMED_BY_CONTENT.has(role) || LEAF_TAGS.has(tag) || scope.scrolls || shadowOf(element, facts)) return false;
    const spoken = plainContentOf(element, this.telling);
    if (spoken === undefined || (spoken.length > LONGEST_NAME && tidy(spoken).length > LONGEST_NAME)) return false;
    const label = isTelling && (attributeOf(element, 'aria-label') ?? attributeOf(element, 'aria-labelledby'));
    if (label && !label.includes(tidy(spoken))) return false;
    const rect = measure(element);
    if (!isShown(scope, rect)) return false;
    this.flow.endRun();
    this.flow.say(spoken);
    const extraActions: Action[] = signsOf(scope, isTelling) & LISTENS.DRAG ? ['drag'] : [];
    this.pushControl(scope, rect, { role, inline: this.flow.isLineOpen, children: [], spoken, extraActions });
    return true;
  }

  private addPicture(scope: Scope): void {
    const picture = pictureOf(scope.element);
    const rect = picture && measure(scope.element);
    if (!rect || !isShown(scope, rect)) return;
    this.flow.endLine();
    this.flow.drafts.push({ kind: 'text', text: `(picture: ${picture})`, inline: false, scope, rect });
  }

  private addFrame(scope: Scope): void {
    const rect = measure(scope.element);
    if (!isShown(scope, rect) || Math.min(rect.width, rect.height) < LEAST_WINDOW || isVeiled(scope)) return;
    this.flow.endLine();
    this.flow.drafts.push({ kind: 'group', role: 'frame', scope, children: [] });
    this.frames.push(scope);
  }

  private describe(scope: Scope, setting: Setting): void {
    const { flow } = this;
    const { element, tag } = scope;
    const isTelling = this.telling.has(element);
    scope.heading = headingLevelOf(element, tag, isTelling) ?? scope.heading;
    const role = controlRoleOf(element, tag, isTelling) ?? (drawsEditor(scope) ? 'textbox' : undefined);
    if (role && this.addPlainControl(scope, role, isTelling)) return;
    const labelled = tag === 'label' && !role ? (element as HTMLLabelElement).control : null;
    const groupRole = role ? undefined : groupRoleOf(element, tag, isTelling);
    let signs = setting.isInControl && !role ? 0 : signsOf(scope, isTelling);
    if (setting.isDelegated) signs |= LISTENS.CLICK;
    const isDelegating = !role && delegatesToItems(scope, signs);
    if (isDelegating) signs &= ~(LISTENS.CLICK | POINTER);
    const mayBeControl = Boolean(role) || signs !== 0 || scope.scrolls;
    if (mayBeControl || labelled || groupRole) flow.endRun();

    const { isLineOpen, texts, characters, spoken: spokenBefore } = flow;
    const [start, controls, rows] = [flow.drafts.length, this.controls.length, this.groups.rows];
    const collects = Boolean(role || labelled) || signs !== 0;
    if (collects) flow.spoken = '';
    const isSpoken = collects || (setting.isSpoken && !(isTelling && attributeOf(element, 'aria-hidden') === 'true'));
    const ownLabel = flow.spoken !== undefined && isSpoken && !collects && spokenLabelOf(element, tag, isTelling);
    if (ownLabel) flow.say(` ${ownLabel} `);
    if (!LEAF_TAGS.has(tag) && (scope.display === 'inline' || scope.style.contentVisibility !== 'hidden')) {
      this.visitChildren(scope, {
        depth: setting.depth + 1,
        isInControl: setting.isInControl || role === 'link' || role === 'button' || labelled !== null,
        isSpoken: isSpoken && !ownLabel,
        isDelegated: isDelegating,
      });
    }
    const spoken = collects ? (tag === 'img' ? spokenLabelOf(element, tag, false) : flow.spoken) || '' : '';
    if (collects) flow.spoken = spokenBefore === undefined ? undefined : spokenBefore + spoken;

    const contents: Contents = {
      controls: this.controls.length - controls,
      texts: flow.texts - texts,
      characters: flow.characters - characters,
    };
    if (!setting.isInControl && isHoverMenu(scope, contents)) signs |= LISTENS.HOVER;
    if (labelled) this.addLabel(scope, labelled, start, spoken);
    else if (mayBeControl || signs !== 0)
      this.addControl(scope, { role, signs, contents, start, spoken, inline: isLineOpen });
    if (role || labelled || this.controls.at(-1)?.element === element) Object.assign(flow, { texts, characters });
    if (groupRole) this.groups.add(scope, groupRole, start, contents, this.groups.rows > rows);
    else if (!role && !setting.isInControl && flow.drafts.length > start + 1 && looksLikeItem(scope, contents)) {
      flow.drafts.push({ kind: 'group', role: 'listitem', scope, children: flow.take(start) });
    }
  }

  private addLabel(scope: Scope, control: HTMLElement, start: number, spoken: string): void {
    const label: LabelDraft = { kind: 'label', control, scope, children: this.flow.take(start), spoken };
    this.flow.drafts.push(label);
    this.labels.push(label);
  }

  private addControl(
    scope: Scope,
    found: {
      role?: string;
      signs: number;
      contents: Contents;
      start: number;
      spoken: string;
      inline: boolean;
    },
  ): void {
    const { signs, contents, start, spoken, inline } = found;
    const inferred = found.role ? undefined : inferControl(scope, signs, contents);
    const role = found.role ?? inferred?.role;
    if (
      !role ||
      (inferred && (scope.opacity < LEAST_OPACITY || SEPARATOR.test(spoken) || this.isFieldLabel(scope.element)))
    )
      return;
    const rect = controlRectOf(scope, role, measure(scope.element), this.flow.drafts.slice(start, start + 1));
    if (!rect) return;
    const extraActions: Action[] = inferred?.actions ?? (signs & LISTENS.DRAG ? ['drag'] : []);
    if (!inferred && scope.scrolls) extraActions.push('scroll');
    const children = this.flow.take(start);
    this.pushControl(scope, rect, { role, inline, children, spoken, extraActions, isInferred: inferred !== undefined });
  }

  /** Such a label listens only to pass the focus to its field. */
  private isFieldLabel(element: Element): boolean {
    if (attributeOf(element, 'id') === null) return false;
    this.fieldLabels ??= new Set(
      [...this.telling]
        .filter(isField)
        .flatMap((each) => referredBy(each, 'aria-labelledby').filter((label) => label !== each)),
    );
    return this.fieldLabels.has(element);
  }

  private pushControl(
    scope: Scope,
    rect: Rect,
    found: Pick<ControlDraft, 'role' | 'inline' | 'children' | 'spoken' | 'extraActions' | 'isInferred'>,
  ): void {
    const { role, inline, children, spoken, extraActions, isInferred } = found;
    const { element } = scope;
    const draft: ControlDraft = {
      kind: 'control',
      element,
      role,
      inline,
      scope,
      rect,
      children,
      spoken,
      extraActions,
      isInferred,
      name: '',
    };
    this.flow.drafts.push(draft);
    this.flow.isLineOpen = true;
    this.controls.push(draft);
  }
}

/** The cursor is inherited, so only the outermost element that has it counts. */
const drawsEditor = ({ element, style, cursor, parent }: Scope): boolean =>
  cursor === 'text' && parent?.cursor !== 'text' && hiddenFieldOf(element, style) !== undefined;
